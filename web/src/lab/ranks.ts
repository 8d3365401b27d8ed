/** In the order of the server's counts. Every ten-value is a T. */
export const RANKS = [..."A23456789T"];

export function rankName(rank: string): string {
  return rank === "T" ? "10" : rank;
}
