import type { Part } from "./parts";

/** The winners tapped so far. Parts are counted as the preview lists them: pots within contests. */
export interface Choice {
  picks: number[][];
  /** The parts of which it has been said that no low qualifies. */
  noLow: number[];
  /** The contest that was last tapped, which stays open once nothing is left to ask. */
  last: number;
}

/** Where the next tap goes, if it is not simply to the first part with no winner. */
export interface Aim {
  contest: number;
  pot?: number;
}

export interface Tap {
  /** Null for "No low". */
  seat: number | null;
  aim?: Aim;
}

export const NOTHING_CHOSEN: Choice = { picks: [], noLow: [], last: 0 };

/** A low is never passed over in silence: it has a winner, or someone has said that it has none. */
export function undecided(parts: Part[], { noLow }: Choice): number[] {
  return parts.flatMap(({ winners, half, follows }, index) =>
    winners.length > 0 || (half === "low" && (follows || noLow.includes(index))) ? [] : [index],
  );
}

export function openContest(parts: Part[], pots: number, choice: Choice, aim?: Aim): number {
  const [first] = undecided(parts, choice);
  return aim?.contest ?? (first === undefined ? choice.last : Math.floor(first / pots));
}

export function afterTap(parts: Part[], pots: number, choice: Choice, { seat, aim }: Tap): Choice {
  const last = openContest(parts, pots, choice, aim);
  const picks = parts.map(({ follows }, index) => (!follows && choice.picks[index]) || []);
  const open = parts.flatMap(({ seats, follows }, index) =>
    Math.floor(index / pots) === last && !follows && (seat === null || seats.includes(seat))
      ? [index]
      : [],
  );
  const part =
    open.find((index) => index % pots === aim?.pot) ??
    open.find((index) => seat !== null && picks[index]?.includes(seat)) ??
    open.find((index) => picks[index]?.length === 0) ??
    open.pop();
  if (part === undefined) return { ...choice, last };

  const seats = picks[part] ?? [];
  const others = seats.filter((each) => each !== seat);
  picks[part] = seat === null ? [] : seats.includes(seat) ? others : [...seats, seat];
  const noLow = choice.noLow.filter((index) => index !== part);
  const saysNone = seat === null && !choice.noLow.includes(part);
  return { picks, noLow: saysNone ? [...noLow, part] : noLow, last };
}
