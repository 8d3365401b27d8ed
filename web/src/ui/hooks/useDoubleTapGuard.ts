import { useEffect, useState } from "react";

/**
 * True for a moment after `decision` changes. The server answers faster than a double tap,
 * whose second half would otherwise land on the next decision.
 */
export function useDoubleTapGuard(decision: string | number | null | undefined, ms = 350): boolean {
  const [settled, setSettled] = useState(decision);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(decision), ms);
    return () => clearTimeout(timer);
  }, [decision, ms]);
  return settled !== decision;
}
