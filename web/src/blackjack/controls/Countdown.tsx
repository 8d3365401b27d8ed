import { useEffect, useState } from "react";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";

const HURRY_SECONDS = 5;

/** The time left to bet or to act, by the server's clock. */
export function Countdown({ timer }: { timer: Schema<"BlackjackTimer"> }) {
  const { now } = useRoom();
  const [time, setTime] = useState(now);
  useEffect(() => {
    const ticking = setInterval(() => setTime(now()), 200);
    return () => clearInterval(ticking);
  }, [now]);
  const left = Math.min(Math.max(timer.ends_at - time, 0), timer.length);
  const seconds = Math.ceil(left / 1000);
  return (
    <span
      className="bj-countdown amount"
      role="timer"
      aria-label={`${seconds} seconds to ${timer.kind}`}
      data-hurry={seconds <= HURRY_SECONDS || undefined}
    >
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16" opacity=".25" />
        <circle
          cx="18"
          cy="18"
          r="16"
          pathLength={1}
          strokeDasharray={`${left / timer.length} 1`}
        />
      </svg>
      <span>{seconds}</span>
    </span>
  );
}
