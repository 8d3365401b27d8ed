import { useEffect, useRef, useState } from "react";
import { classes } from "../classes";
import { formatChips } from "../format";
import { useReducedMotion } from "../hooks/useMediaQuery";

interface CountUpProps {
  value: number;
  format?: (value: number) => string;
  /** It counts in multiples of this on the way: 100 keeps cents from flickering past. */
  step?: number;
  ms?: number;
  className?: string;
}

/** A number that runs up or down to its new value. `data-trend` says which while it runs. */
export function CountUp(props: CountUpProps) {
  const { value, format = formatChips, step = 1, ms = 600, className } = props;
  const still = useReducedMotion();
  const [counted, setCounted] = useState(value);
  const reached = useRef(value);

  useEffect(() => {
    const from = reached.current;
    if (from === value) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const done = still ? 1 : Math.min(1, (performance.now() - start) / ms);
      const left = (value - from) * (1 - done) ** 3;
      reached.current = value - Math.trunc(left / step) * step;
      setCounted(reached.current);
      if (done < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [value, step, ms, still]);

  const shown = still ? value : counted;
  const trend = shown === value ? undefined : shown < value ? "up" : "down";
  return (
    <span
      className={classes("amount count-up", className)}
      data-trend={trend}
      data-widest={format(shown).replace(/\d/g, "0")}
    >
      {format(shown)}
    </span>
  );
}
