import { useEffect, useState } from "react";

export const LINES_ON_A_TV = 12;
const TURN_MS = 10_000;

/** Nobody scrolls a TV, so there a long list is shown a screenful at a time. */
export function useTurns(tv: boolean) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (!tv) return;
    const timer = setInterval(() => setTurn((last) => last + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [tv]);
  return <Line>(all: Line[]): { lines: Line[]; page?: string } => {
    const pages = Math.ceil(all.length / LINES_ON_A_TV);
    if (!tv || pages <= 1) return { lines: all };
    const first = (turn % pages) * LINES_ON_A_TV;
    const lines = all.slice(first, first + LINES_ON_A_TV);
    return { lines, page: `Page ${(turn % pages) + 1} of ${pages}` };
  };
}
