import {
  act,
  cleanup,
  fireEvent,
  render,
  renderHook,
  screen,
  waitFor,
} from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { afterEach, expect, test, vi } from "vitest";
import {
  AmountField,
  Button,
  Dialog,
  Menu,
  PlayingCard,
  TextField,
  useShortcuts,
  useStored,
} from ".";

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const button = (name: string) => screen.getByRole("button", { name });

test("a disabled button takes the focus, says why, and submits nothing", async () => {
  const submit = vi.fn();
  render(
    <form onSubmit={submit}>
      <Button type="submit" disabledReason="You need $10 more.">
        Split
      </Button>
    </form>,
  );
  await userEvent.tab();
  await userEvent.keyboard("{Enter}");
  expect(document.activeElement).toBe(
    screen.getByRole("button", { description: "You need $10 more." }),
  );
  expect(document.querySelector(".tooltip")?.dataset.text).toBe("You need $10 more.");
  expect(submit).not.toHaveBeenCalled();
});

function TwoDialogs({ onHit }) {
  const [step, setStep] = useState(0);
  useShortcuts({ h: onHit });
  return (
    <>
      <Button onClick={() => setStep(1)}>Open</Button>
      <Dialog open={step === 1} title="First">
        <Button onClick={() => setStep(2)}>Next</Button>
      </Dialog>
      <Dialog open={step === 2} title="Second" onClose={() => setStep(0)}>
        <TextField label="Name" autoFocus value="" onChange={() => {}} />
      </Dialog>
    </>
  );
}

test("dialogs hold the focus, pause shortcuts, and hand the focus back", async () => {
  const hit = vi.fn();
  render(<TwoDialogs onHit={hit} />);
  await userEvent.click(button("Open"));
  expect(screen.queryByRole("button", { name: "Open" })).toBeNull();
  await userEvent.keyboard("h{Tab}{Tab}");
  await waitFor(() => expect(document.activeElement).toBe(button("Next")));
  await userEvent.keyboard("{Enter}");
  expect(document.activeElement).toBe(screen.getByLabelText("Name"));
  await userEvent.keyboard("{Escape}");

  expect(document.activeElement).toBe(button("Open"));
  expect(hit).not.toHaveBeenCalled();
});

test("a shortcut ignores held keys, modifiers and text fields", () => {
  const hit = vi.fn();
  renderHook(() => useShortcuts({ h: hit }));
  render(<input />);
  fireEvent.keyDown(document.body, { key: "h", repeat: true });
  fireEvent.keyDown(document.body, { key: "h", ctrlKey: true });
  fireEvent.keyDown(screen.getByRole("textbox"), { key: "h" });
  expect(hit).not.toHaveBeenCalled();
  fireEvent.keyDown(document.body, { key: "H" });
  expect(hit).toHaveBeenCalledOnce();
});

test("a menu works by keyboard", async () => {
  const [undo, leave] = [vi.fn(), vi.fn()];
  const items = [
    { label: "Undo", onSelect: undo, disabledReason: "Nothing to undo." },
    false,
    { label: "Leave", onSelect: leave },
  ];
  render(<Menu label="Table" items={items} />);
  await userEvent.keyboard("{Tab}{Enter}{Enter}{ArrowDown}{Enter}");
  expect([undo.mock.calls.length, leave.mock.calls.length]).toEqual([0, 1]);
  expect(document.activeElement).toBe(button("Table"));
});

function Budget() {
  const [value, setValue] = useState(null);
  return (
    <AmountField label="Budget" unit="cents" value={value} onChange={setValue} data-value={value} />
  );
}

test("an amount that could mean two things has no value until one is picked", async () => {
  render(<Budget />);
  const field = screen.getByLabelText("Budget");
  await userEvent.type(field, "1.500");
  expect(field.dataset.value).toBeUndefined();
  await userEvent.click(button("$1,500"));
  expect([field.value, field.dataset.value]).toEqual(["1,500", "150000"]);
  expect(document.activeElement).toBe(field);
});

test("a preference holds for the page when the browser stores nothing", () => {
  for (const method of ["getItem", "setItem"]) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new Error("Storage is blocked");
    });
  }
  const { result } = renderHook(() => useStored("coach", false));
  act(() => result.current[1](true));
  expect(result.current[0]).toBe(true);
});

test("a card is named, and a face-down one holds no face", () => {
  const { container, rerender } = render(<PlayingCard card={null} />);
  expect(screen.getByRole("img", { name: "Face-down card" }).querySelector("svg")).toBeNull();
  rerender(<PlayingCard card="KS" />);
  expect(screen.getByRole("img", { name: "King of spades" })).toBe(container.firstChild);
});
