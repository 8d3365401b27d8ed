import type { Schema } from "../../net/types";

export type Action = Schema<"Advice">["basic"];

export const ACTION_NAMES: Record<Action, string> = {
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
  insure: "Insure",
  decline_insurance: "No insurance",
  decline_surrender: "Play on",
};

/** The same at a table, in a drill and in the daily shoe. */
export const ACTION_KEYS: Record<Action, string> = {
  hit: "h",
  stand: "s",
  double: "d",
  split: "p",
  surrender: "r",
  insure: "i",
  decline_insurance: "n",
  decline_surrender: "n",
};

/** `+3`, `0`, `−1.5`. */
export function signed(value: number, digits = 0): string {
  const rounded = Number(value.toFixed(digits));
  const size = Math.abs(rounded).toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return (rounded < 0 ? "−" : rounded > 0 ? "+" : "") + size;
}
