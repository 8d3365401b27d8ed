import { useState } from "react";
import { RANKS } from "../ranks";

/** How many there are of each rank, as typed: digits, or nothing yet. */
export type Counts = string[];

/** A card taken back returns to the shoe, and a card put out comes from it while it has any. */
function afterMoving(counts: Counts, before: string[], after: string[]): Counts {
  const among = (cards: string[], at: number) => cards.filter((rank) => rank === RANKS[at]).length;
  return counts.map(
    (count, at) =>
      count && String(Math.max(0, Number(count) + among(before, at) - among(after, at))),
  );
}

export function useOddsQuestion() {
  const [hand, setHand] = useState(["T", "6"]);
  const [upcard, setUpcard] = useState("T");
  const [counts, setCounts] = useState<Counts | null>(null);
  return {
    hand,
    upcard,
    counts,
    setCounts,
    setHand(next: string[]) {
      setCounts(counts && afterMoving(counts, hand, next));
      setHand(next);
    },
    setUpcard(next: string) {
      setCounts(counts && afterMoving(counts, [upcard], [next]));
      setUpcard(next);
    },
  };
}

export type OddsQuestion = ReturnType<typeof useOddsQuestion>;
