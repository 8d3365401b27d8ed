import { useEffect } from "react";
import { randomHex } from "../../net/random";
import { useRoom, useUpdates } from "../../net/room";
import type { Schema } from "../../net/types";
import { readStored, useStored, writeStored } from "../../ui";
import { isComputer } from "../selectors";
import type { Round, TableView } from "../types";

// The number is the format. A later format takes a new key.
const SHOES = "shoes.1";
const NONE: ShoeRecord[] = [];
const UNSEEN = "..";
export const SHOES_KEPT = 60;

/** What this browser saw of one shoe. Whatever was seen first is never overwritten. */
export interface ShoeRecord {
  code: string;
  number: number;
  commitment: string;
  decks: number;
  /** Made for this shoe's first deal. It only counts once `dealtIn`. */
  seed?: string;
  dealtIn?: boolean;
  /** How many played the first round. */
  players?: number;
  /** Two characters a position. */
  cards: string;
  revealed?: Schema<"RetiredShoe">;
}

function withRound(record: ShoeRecord, round: Round, view: TableView): ShoeRecord {
  const viewer = view.me?.player;
  const cards = [...(record.cards.match(/../g) ?? [])];
  round.drawn.forEach((card, nth) => {
    const at = round.first_position + nth;
    if (card && (cards[at] ?? UNSEEN) === UNSEEN) cards[at] = card;
  });
  const seen = { ...record, cards: Array.from(cards, (card) => card ?? UNSEEN).join("") };
  if (round.first_position > 0 || record.players !== undefined) return seen;
  const players = new Set(
    round.spots.map((spot) => spot.player).filter((id) => !isComputer(view, id)),
  );
  return { ...seen, players: players.size, dealtIn: viewer !== undefined && players.has(viewer) };
}

/** The records, newest first, with what this view shows added. */
export function witness(records: ShoeRecord[], view: TableView): ShoeRecord[] {
  const { code, shoe, round } = view;
  const known = records.some((record) => record.code === code && record.number === shoe.number);
  const fresh = {
    code,
    number: shoe.number,
    commitment: shoe.commitment,
    decks: shoe.decks,
    cards: "",
  };
  return (known ? records : [fresh, ...records])
    .map((record) => {
      if (record.code !== code) return record;
      const seen = round?.shoe === record.number ? withRound(record, round, view) : record;
      return shoe.retired?.number === record.number ? { revealed: shoe.retired, ...seen } : seen;
    })
    .filter((record) => record.code !== code || record.cards || record.number >= shoe.number)
    .slice(0, SHOES_KEPT);
}

function change(update: (records: ShoeRecord[]) => ShoeRecord[]): void {
  const before = readStored(SHOES, NONE);
  const after = update(before);
  if (JSON.stringify(after) !== JSON.stringify(before)) writeStored(SHOES, after);
}

/** Keeps this browser's evidence up to date, from every view, drawn or not. */
export function useShoeRecords(): void {
  const { view } = useRoom<"blackjack">();
  useUpdates<"blackjack">((update) => change((records) => witness(records, update.view)));
  useEffect(() => change((records) => witness(records, view)), [view]);
}

export function useRecordsOf(code: string): ShoeRecord[] {
  return useStored(SHOES, NONE)[0].filter((record) => record.code === code);
}

/** The seed to send with `deal`. A shoe's first is written down before the server hears it. */
export function seedFor(code: string, shoe: Schema<"ShoeView">): string {
  const isThis = (record: ShoeRecord) => record.code === code && record.number === shoe.number;
  if (shoe.dealt > 0) return randomHex(16);
  const seed = readStored(SHOES, NONE).find(isThis)?.seed ?? randomHex(16);
  change((records) => records.map((record) => (isThis(record) ? { ...record, seed } : record)));
  return seed;
}

export function cardsSeen({ cards }: ShoeRecord): Schema<"SeenCard">[] {
  const all = (cards.match(/../g) ?? []).map((card, position) => ({ position, card }));
  return all.filter(({ card }) => card !== UNSEEN);
}

export function receiptOf(record: ShoeRecord, revealed: Schema<"RetiredShoe">): Schema<"Receipt"> {
  return {
    format: 1,
    commitment: record.commitment,
    decks: record.decks,
    own_seed: (record.dealtIn && record.seed) || null,
    players: record.players ?? null,
    seen: cardsSeen(record),
    revealed,
  };
}
