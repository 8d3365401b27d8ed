import { useRoom } from "../net/room";
import type { Command, Schema, View } from "../net/types";
import { labelled } from "../room/labels";
import { counted, formatChips, formatMoney, type Unit } from "../ui";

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

/** The same where room is short: "CA$" becomes "$", and a sign of letters ("CHF") is left out. */
export function showOnTable({ in_money, currency }: Counting, chips: number): string {
  const symbol = /\p{Sc}$/u.exec(currency.symbol)?.[0] ?? "";
  return showChips({ in_money, currency: { ...currency, symbol } }, chips);
}

/** The same for a sentence: "$1.50", or "150 chips". */
export function sayChips(night: Counting, chips: number): string {
  return night.in_money ? money(chips, night.currency) : counted(chips, "chip");
}

type Stakes = Partial<Schema<"Stakes">>;

/** Without a night they are a tournament's, and so in chips. */
function stake(chips: number, night?: Counting): string {
  return night ? showChips(night, chips) : formatChips(chips);
}

/** Stud has none, and gives its two sizes of bet in their place. */
export function blinds(stakes: Stakes, night?: Counting): string {
  const { small_blind = 0, big_blind = 0, bring_in } = stakes;
  const pair = bring_in ? [big_blind, 2 * big_blind] : [small_blind, big_blind];
  return pair.map((chips) => stake(chips, night)).join("/");
}

export function antes(stakes: Stakes, night?: Counting): string {
  const { ante = 0, big_blind_ante = 0, bring_in = 0 } = stakes;
  const parts = [
    ante > 0 && `ante ${stake(ante, night)}`,
    big_blind_ante > 0 && `big-blind ante ${stake(big_blind_ante, night)}`,
    bring_in > 0 && `bring-in ${stake(bring_in, night)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** How chips are drawn: on a night in money, 100 cents are a chip marked 1. */
export function chipUnit({ in_money, currency }: Counting): Unit {
  return in_money && currency.decimals ? "cents" : "chips";
}

/** What it costs to get in, with any bounty. */
export function entryPrice({ buy_in_price, tournament }: NightView): number {
  return buy_in_price + (tournament?.bounty ?? 0);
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

/** What a seat can buy now: "Top-up", or "Add-on or rebuy". */
export function purchaseName({ offers, status, money: worth }: Seat): string | null {
  const [first, ...others] = offers.map((kind) => PURCHASES[kind]);
  if (!first) return null;
  const inCashGame = worth !== null;
  if (inCashGame && status !== "busted") return "Top-up";
  return [first, ...others.map((name) => name.toLowerCase())].join(" or ");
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
