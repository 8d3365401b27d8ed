import type { Schema } from "../../net/types";
import { rampLines } from "./declared";
import "./strategy.css";

export function RampLine({ ramp }: { ramp: Schema<"Ramp"> }) {
  return (
    <dl className="ramp-line" aria-label="Your bet at each count">
      {rampLines(ramp).map(([count, bet]) => (
        <div key={count}>
          <dt>{count}</dt>
          <dd>{bet}</dd>
        </div>
      ))}
    </dl>
  );
}
