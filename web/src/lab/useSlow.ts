import { useEffect, useState } from "react";

/** True once `waiting` has lasted long enough to need explaining. */
export function useSlow(waiting: boolean, ms = 1500): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setSlow(true), ms);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [waiting, ms]);
  return waiting && slow;
}
