import type { NightView } from "../night";

/** Plain no-limit Hold'em goes without saying. With real chips, nobody tells us where a mix is. */
export function namesItsGame({ playing, mix_kind, real_chips }: NightView): boolean {
  if (mix_kind) return !real_chips;
  return playing.variant !== "holdem" || playing.betting !== "no_limit";
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
