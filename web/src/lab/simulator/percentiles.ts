import type { Series } from "../../ui";

export const RUIN_COLOUR = "#ff9085";

const PERCENTILES = [
  ["Worst 5%", RUIN_COLOUR],
  ["Worst 25%", "#ffb877"],
  ["Median", "#f5eedd"],
  ["Best 25%", "#7cc7f7"],
  ["Best 5%", "#74dba0"],
] as const;

/** A line for each percentile, the best first, from each moment's five bankrolls. */
export function percentileLines(moments: [when: number, bankrolls: number[]][]): Series[] {
  return PERCENTILES.map(([name, colour], at) => ({
    name,
    colour,
    points: moments.map(([when, bankrolls]) => [when, bankrolls[at] ?? 0] as const),
  })).toReversed();
}
