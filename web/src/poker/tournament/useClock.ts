import { useEffect, useState } from "react";
import type { Schema } from "../../net/types";
import { counted } from "../../ui";
import { useNight } from "../night";

export type ClockView = Schema<"TournamentClock">;

export function useSecondsLeft({ ends_at, time_left }: ClockView): number | null {
  const { now } = useNight();
  const [, redraw] = useState(0);
  const left = ends_at === null ? time_left : Math.max(0, ends_at - now());
  // Waking as the second turns keeps every screen on the same figure.
  useEffect(() => {
    if (ends_at === null || !left) return;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** "32 min" or "9 hands", unless it is the break now or none is to come. */
export function useUntilBreak(clock: ClockView): string | undefined {
  const seconds = useSecondsLeft(clock);
  if (clock.is_break || clock.break_after === null) return undefined;
  if (seconds === null) return counted((clock.hands_left ?? 0) + clock.break_after, "hand");
  return `${Math.ceil((seconds + clock.break_after / 1000) / 60)} min`;
}
