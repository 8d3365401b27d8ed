import { Check, X } from "lucide-react";
import type { DailyShoe } from "../net/routes/daily";

/** A square for each of the day's hands. */
export function Marks({ shoe, at }: { shoe: DailyShoe; at?: number }) {
  const { length, played, score } = shoe;
  const label = `${score} right of ${played.length} played`;
  return (
    <div className="daily-marks" role="img" aria-label={label}>
      {[...Array(length).keys()].map((number) => {
        const right = played[number]?.right;
        const Icon = right ? Check : X;
        return (
          <span key={number} data-right={right} data-now={number === at || undefined}>
            {right !== undefined && <Icon strokeWidth={3.5} aria-hidden />}
          </span>
        );
      })}
    </div>
  );
}
