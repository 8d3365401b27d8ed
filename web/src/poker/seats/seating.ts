import type { Option } from "../../ui";
import { ledgerLine, money, type NightView, nameAt, type Seat } from "../night";

export function freeSeats(view: NightView): number[] {
  const all = Array.from({ length: view.seat_count }, (_, index) => index + 1);
  return all.filter((seat) => !view.seats.some((each) => each.seat === seat));
}

/** People know who they sit next to, not their seat's number. */
export function freeSeatOption(view: NightView, seat: number): Option<number> {
  const neighbour = view.seats.filter((each) => each.seat < seat).pop() ?? [...view.seats].pop();
  const beside = neighbour ? `, left of ${nameAt(view, neighbour.seat)}` : "";
  return { value: seat, label: `Seat ${seat}${beside}` };
}

/** What the server will do if this player leaves, in words. */
export function leavingWarning(view: NightView, seat: Seat): string {
  switch (seat.on_leaving) {
    case "buy_in_cancelled":
      return "The buy-in is cancelled.";
    case "keeps_place":
      return "The finishing place stays in the results.";
    case "stays_absent":
      return "Tournament chips cannot be cashed out. They stay and post blinds, and their hands are dead.";
    case "cash_out_after_hand":
      return "The chips are cashed out after this hand, and the result stays in the ledger.";
    case "cash_out": {
      const result = money(ledgerLine(view, seat.player)?.result ?? 0, view.currency, true);
      return `The chips are cashed out for a result of ${result}, which stays in the ledger.`;
    }
  }
}
