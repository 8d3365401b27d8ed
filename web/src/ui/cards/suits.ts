export type Suit = "S" | "H" | "D" | "C";

/** Each suit's outline, centred on the origin in a box of about 100. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: "M0-50C9-29 43-13 43 12c0 14-10 23-21 23-8 0-15-4-18-11 0 12 5 21 13 26h-34c8-5 13-14 13-26-3 7-10 11-18 11-11 0-21-9-21-23C-43-13-9-29 0-50Z",
  H: "M0 49C-9 27-46 4-46-22c0-15 11-25 23-25 11 0 20 7 23 19 3-12 12-19 23-19 12 0 23 10 23 25C46 4 9 27 0 49Z",
  D: "M0-52Q17-23 40 0 17 23 0 52-17 23-40 0-17-23 0-52Z",
  C: "M0-50a22 22 0 0 1 14 39l-3 3a22 22 0 1 1-7 28c0 15 5 25 13 30h-34c8-5 13-15 13-30a22 22 0 1 1-7-28l-3-3A22 22 0 0 1 0-50Z",
};

const SUIT_NAMES: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANK_NAMES: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** "King of spades" from "KS", "10 of hearts" from "TH". */
export function cardName(card: string | null | undefined): string {
  if (!card) return "Face-down card";
  const rank = card.charAt(0);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[card.charAt(1)]}`;
}
