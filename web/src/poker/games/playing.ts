import type { NightView } from "../night";

/** A night of nothing but no-limit Hold'em never needs to name its game. */
export function namesItsGame({ playing, mix_kind }: NightView): boolean {
  return mix_kind !== null || playing.variant !== "holdem" || playing.betting !== "no_limit";
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
