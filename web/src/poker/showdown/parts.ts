import type { Schema } from "../../net/types";
import { capitalised } from "../games/playing";
import type { NightView } from "../night";

/** A pot, or one board's or one half's part of it. */
export type Part = Schema<"PotPayout">;

/** One way to win a part of every pot. */
export type Contest = Pick<Part, "board" | "half">;

/** In the order of the payout's parts. A plain hand has one, which names nothing. */
export function contestsOf({ this_hand, playing }: NightView): Contest[] {
  const count = this_hand?.boards ?? 1;
  const boards = count > 1 ? Array.from({ length: count }, (_, index) => index + 1) : [null];
  const halves = playing.hi_lo ? (["high", "low"] as const) : [null];
  return boards.flatMap((board) => halves.map((half) => ({ board, half })));
}

/** "High", "Board 2", "Board 2 low". */
export function contestName({ board, half }: Contest): string {
  return capitalised([board && `board ${board}`, half].filter(Boolean).join(" "));
}

/** "Pot", "Low", "Side pot 1, board 2 high". */
export function partName(part: Part, manyPots: boolean): string {
  const contest = contestName(part);
  if (!contest) return part.label;
  return manyPots ? `${part.label}, ${contest.toLowerCase()}` : contest;
}
