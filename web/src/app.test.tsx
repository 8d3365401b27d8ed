import "@testing-library/jest-dom/vitest";
import { cleanup, configure, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import { App } from "./App";
import { cardsOf, hand, line, press, ready, sitDown } from "./testing/table";

const DEALER = "Dealer's hand";
const MINE = "Your hand, seat 4";

configure({ asyncUtilTimeout: 20_000 });
// jsdom lays nothing out, and so has no `CSS` to ask.
vi.stubGlobal("CSS", { supports: () => true });

afterEach(() => {
  cleanup();
  localStorage.clear();
});

// A shoe deals to the player, the dealer, the player, the hole, and then the draws.

test("two kings stand, and beat a dealer who turns over 17 and does not draw", async () => {
  await sitDown("KS 7H KD TC 4S");
  await press("New Game");
  await line("Total: 20");
  expect(cardsOf(MINE)).toEqual(["King of spades", "King of diamonds"]);
  expect(cardsOf(DEALER)).toEqual(["7 of hearts", "Face-down card"]);
  expect(document.body.innerHTML).not.toContain("10 of clubs");
  await line("Bankroll: $90");

  await press("Stand");
  await line("You win $10");
  expect(cardsOf(DEALER)).toEqual(["7 of hearts", "10 of clubs"]);
  expect(hand(DEALER).getByText("17")).toBeVisible();
  expect(hand(MINE).getByText("Win")).toBeVisible();
  await line("Bankroll: $110");
});

test("a dealer blackjack loses the hand at once, with no action offered", async () => {
  await sitDown("9S KH 9D AC");
  await press("New Game");
  await line("You lose $10");
  await line("Dealer has blackjack, which ends the round at once.");
  expect(cardsOf(DEALER)).toEqual(["King of hearts", "Ace of clubs"]);
  expect(screen.queryByRole("button", { name: /^(Hit|Stand|Double|Split)$/ })).toBeNull();
  expect(await ready("New Game")).not.toHaveAttribute("aria-disabled");
  await line("Bankroll: $90");
});

test("the lobby seats you with $100 at a table that states its rules", async () => {
  history.pushState(null, "", "/");
  render(<App />);
  await userEvent.click(await screen.findByRole("button", { name: /^Play blackjack/ }));
  await line("Bankroll: $100");
  expect((await line("Bet: 10")).querySelector("b")).toHaveTextContent("Bet:");
  expect(screen.getByText("BLACKJACK PAYS 3 TO 2")).toBeVisible();
  expect(screen.getByText("DEALER MUST HIT ON 16 AND STAND ON ALL 17s")).toBeVisible();
  expect(screen.getByText("INSURANCE PAYS 2 TO 1")).toBeVisible();
  expect(screen.getAllByLabelText(/^(Take seat|Seat) \d/)).toHaveLength(7);
});

test("a blackjack pays 3 to 2 on a bet made of chips", async () => {
  await sitDown("AS 7H KD TC");
  await press("Add $5");
  await line("Bet: 15");
  await press("New Game");
  await line("You win $22.50");
  await line("Bankroll: $122.50");
});

test.each([
  [["Add $25", "Back to $10"], "$15"],
  [["Add $25", "Back to $10", "Add $25"], "$52.50"],
])("the last of %j counts, though none has been answered", async (taps, won) => {
  await sitDown("AS 7H KD TC");
  await ready("Add $25");
  for (const name of taps) fireEvent.click(screen.getByRole("button", { name }));
  await press("New Game");
  expect(await screen.findByText(/^You win \$[\d.]+$/)).toHaveTextContent(`You win ${won}`);
});

test("insurance makes up for a dealer blackjack", async () => {
  await sitDown("9S AH 9D KC");
  await press("New Game");
  await press("Insure for $5");
  await line("Dealer has blackjack, so insurance pays.");
  await line("Bankroll: $100");
});

test("split eights are played and paid one by one", async () => {
  await sitDown("8S 7H 8D TC 3S KS 2H");
  await press("New Game");
  await press("Split");
  await line("Total: 11");
  expect(cardsOf("Your hand 2, seat 4")).toEqual(["8 of diamonds"]);
  await press("Double");
  await line("Total: 10");
  await line("Total bet: $30");
  await press("Stand");
  await line("You win $10");
  expect(hand("Your hand 1, seat 4").getByText("+$20")).toBeVisible();
  expect(hand("Your hand 2, seat 4").getByText("−$10")).toBeVisible();
});

test("a short bankroll says why it cannot split, and going broke offers a fresh start", async () => {
  await sitDown("8S KH 8D TC", { starting_cash: 1500 });
  await press("New Game");
  const split = await ready("Split");
  expect(split).toHaveAttribute("aria-disabled", "true");
  expect(split).toHaveAccessibleDescription("Splitting takes another $10; the bankroll is $5.");
  await press("Stand");
  expect(await ready("New Game")).toHaveAccessibleDescription(/below the \$10 minimum/);
  await press("Start over");
  await line("Bankroll: $15");
});

test("a bet that the bankroll no longer covers can be lowered in one press", async () => {
  await sitDown("8S KH 8D TC", { default_bet: 7000 });
  await press("New Game");
  await press("Stand");
  expect(await ready("New Game")).toHaveAttribute("aria-disabled", "true");
  await press("Bet $30 instead");
  await line("Bet: 30");
  expect(await ready("New Game")).not.toHaveAttribute("aria-disabled");
});
