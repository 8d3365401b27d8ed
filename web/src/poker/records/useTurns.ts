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
  return <Line>(lines: Line[]): Line[] => {
    if (!tv || lines.length <= LINES_ON_A_TV) return lines;
    const first = (turn % Math.ceil(lines.length / LINES_ON_A_TV)) * LINES_ON_A_TV;
    return lines.slice(first, first + LINES_ON_A_TV);
  };
}
