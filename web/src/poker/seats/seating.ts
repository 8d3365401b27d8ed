import type { Option } from "../../ui";
import { ledgerLine, money, type NightView, nameAt, type Seat } from "../night";

export function freeSeats(view: NightView): number[] {
  const all = Array.from({ length: view.seat_count }, (_, index) => index + 1);
  return all.filter((seat) => !view.seats.some((each) => each.seat === seat));
}

/** People know who they sit next to, not their seat's number. */
export function freeSeatOption(view: NightView, seat: number): Option<number> {
  const neighbour = view.seats.filter((each) => each.seat < seat).at(-1) ?? view.seats.at(-1);
  const beside = neighbour ? `, left of ${nameAt(view, neighbour.seat)}` : "";
  return { value: seat, label: `Seat ${seat}${beside}` };
}

export function playerOptions(view: NightView): Option<number>[] {
  return view.seats.map(({ seat }) => ({ value: seat, label: nameAt(view, seat) }));
}

export function leavingOutcome(view: NightView, seat: Seat): string {
  if (view.phase === "not_started") return "The buy-in is cancelled.";
  if (view.tournament) {
    return seat.status === "busted"
      ? "The finishing place stays in the results. Undo cannot go back past that."
      : "Tournament chips cannot be cashed out. They stay, post blinds, and fold in turn.";
  }
  const line = ledgerLine(view, seat.player);
  const how =
    line && view.phase === "between_hands"
      ? `for a result of ${money(line.result, view.currency, true)}, which stays`
      : "after this hand, and the result stays";
  return `The chips are cashed out ${how} in the ledger. Undo cannot go back past that.`;
}
