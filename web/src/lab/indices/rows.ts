import { api, dataOf } from "../../net/http";
import { AS_BYTES, asUpload } from "../../net/upload";
import type { IndexRow } from "../counting/strategy";
import { VALUES } from "../counting/words";

const MOST_MEGABYTES = 0.2;

export type IndexPlay = IndexRow["below"];

export const PLAY_NAMES: Record<IndexPlay, string> = {
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
  play: "Play on",
  insure: "Insure",
  decline: "No insurance",
};

const totals = (kind: string, least: number) =>
  Array.from({ length: 21 - least }, (_, step) => `${kind} ${least + step}`);

export const HANDS = [
  ...totals("hard", 4),
  ...totals("soft", 12),
  ...VALUES.map((value) => `pair ${value}`),
  "insurance",
];

/** The plays that a row for this hand can name. */
export function playsFor(hand: string): IndexPlay[] {
  if (hand === "insurance") return ["insure", "decline"];
  const split: IndexPlay[] = hand.startsWith("pair") ? ["split"] : [];
  return ["hit", "stand", "double", ...split, "surrender", "play"];
}

/** The row for another hand or upcard, with its plays where they still fit. */
export function movedTo(row: IndexRow, to: Partial<IndexRow>): IndexRow {
  const moved = { ...row, ...to };
  if (moved.hand === "insurance") {
    return { ...moved, upcard: "A", at_or_above: "insure", below: "decline" };
  }
  const fit = [row.at_or_above, row.below].every((play) => playsFor(moved.hand).includes(play));
  return fit ? moved : { ...moved, at_or_above: "stand", below: "hit" };
}

const surrenders = (row: IndexRow) => [row.at_or_above, row.below].includes("surrender");

/** A set has one row for each. */
export const keyOf = (row: IndexRow) => `${row.hand} ${row.upcard} ${surrenders(row)}`;

/** `16`, `Soft 19`, `10,10`. */
function handName(hand: string): string {
  const [kind, size] = hand.split(" ");
  if (kind === "insurance") return "Insurance";
  return kind === "pair" ? `${size},${size}` : kind === "soft" ? `Soft ${size}` : `${size}`;
}

export function matchup({ hand, upcard }: IndexRow): string {
  return hand === "insurance" ? "Insurance" : `${handName(hand)} v ${upcard}`;
}

/** The set as a CSV file. The server refuses one that cannot be followed. */
export function writeIndices(indices: IndexRow[]): Promise<string> {
  return dataOf(api.POST("/api/analysis/indices/write", { body: { indices }, parseAs: "text" }));
}

export async function readIndices(file: Blob): Promise<IndexRow[]> {
  const upload = { ...asUpload(file, MOST_MEGABYTES), headers: AS_BYTES };
  return (await dataOf(api.POST("/api/analysis/indices/read", upload))).indices;
}
