import { render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect } from "vitest";
import { App } from "../App";
import { openTable, postCommand } from "../net/routes/tables";
import type { Settings } from "../net/types";

/** Renders the app at seat 4 of a new table whose shoe starts with these cards. */
export async function sitDown(cards: string, settings: Settings<"blackjack"> = {}) {
  const stacked_cards = cards.split(" ");
  const { code, token } = await openTable("blackjack", { ...settings, stacked_cards });
  await postCommand(code, token, { type: "sit", seat: 4 });
  history.pushState(null, "", `/r/${code}`);
  render(<App />);
  await screen.findByRole("button", { name: "New Game" });
}

/** A button, once the cards have landed. */
export function ready(name: string): Promise<HTMLElement> {
  return waitFor(() => {
    const button = screen.getByRole("button", { name });
    expect(button.getAttribute("aria-busy")).toBeNull();
    return button;
  });
}

export async function press(name: string): Promise<void> {
  await userEvent.click(await ready(name));
}

export function hand(name: string) {
  return within(screen.getByRole("region", { name }));
}

export function cardsOf(name: string): (string | null)[] {
  return hand(name)
    .getAllByRole("img")
    .map((card) => card.getAttribute("aria-label"));
}

/** Waits for a paragraph that reads exactly so, whatever markup is inside it. */
export function line(text: string): Promise<HTMLElement> {
  return screen.findByText(
    (_, element) => element?.tagName === "P" && element.textContent === text,
  );
}
