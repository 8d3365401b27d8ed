import { useRoom } from "../net/room";
import type { Command, Schema, View } from "../net/types";
import { labelled } from "../room/labels";
import { counted, formatChips, formatMoney } from "../ui";

export type NightView = View<"holdem">;
export type NightCommand = Command<"holdem">;
export type Seat = Schema<"HoldemSeat">;
export type Currency = Schema<"Currency">;
export type Purchase = NonNullable<Seat["on_offer"]>;

export const PURCHASES: Record<Purchase, string> = {
  rebuy: "Rebuy",
  re_entry: "Re-entry",
  add_on: "Add-on",
};

/** An amount in the currency's smallest unit. */
export function money(amount: number, currency: Currency, signed = false): string {
  return formatMoney(amount, { ...currency, signed });
}

/** Enough of a night to say what its chips are. */
export type Counting = Pick<NightView, "in_money" | "currency">;

/** A stack, a pot or a bet: "$1.50" on a night in money, and "150" on one in chips. */
export function showChips(night: Counting, chips: number, signed = false): string {
  return night.in_money ? money(chips, night.currency, signed) : formatChips(chips, { signed });
}

/** The same for a sentence: "$1.50", or "150 chips". */
export function sayChips(night: Counting, chips: number): string {
  return night.in_money ? money(chips, night.currency) : counted(chips, "chip");
}

export function blinds({ small_blind = 0, big_blind = 0 }: Partial<Schema<"Stakes">>): string {
  return `${formatChips(small_blind)}/${formatChips(big_blind)}`;
}

export function antes({ ante = 0, big_blind_ante = 0 }: Partial<Schema<"Stakes">>): string {
  const parts = [
    ante > 0 && `ante ${formatChips(ante)}`,
    big_blind_ante > 0 && `big-blind ante ${formatChips(big_blind_ante)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** Told apart from any namesake's. */
export function nameAt(view: NightView, seat: number): string {
  const seated = view.seats.find((each) => each.seat === seat);
  return seated ? labelled(view, seated).name : `Seat ${seat}`;
}

/** In one order, so that a player keeps their colour from chart to chart. */
export function byPlayer<Line extends { player: number }>(lines: Line[]): Line[] {
  return [...lines].sort((one, other) => one.player - other.player);
}

export function ledgerLine(view: NightView, player: number | undefined) {
  const found = view.ledger.find((line) => line.player === player);
  return found && labelled(view, found);
}

export function purchaseName(seat: Seat): string | null {
  if (!seat.on_offer) return null;
  return seat.on_offer === "rebuy" && seat.status !== "busted"
    ? "Top-up"
    : PURCHASES[seat.on_offer];
}

export function useNight() {
  const room = useRoom<"holdem">();
  const { view } = room;
  return {
    ...room,
    me: view.seats.find((each) => each.seat === view.my_seat),
    started: view.phase !== "not_started",
    inHand: view.phase !== "not_started" && view.phase !== "between_hands",
  };
}
