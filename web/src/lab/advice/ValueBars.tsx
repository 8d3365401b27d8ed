import { classes } from "../../ui";
import { ACTION_NAMES, type Action } from "./plays";
import "./ValueBars.css";

export interface Valued {
  action: Action;
  /** Per unit staked. */
  ev: number;
  text: string;
}

interface ValueBarsProps {
  label: string;
  values: readonly Valued[];
  best: Action;
  large?: boolean;
}

// Values near zero would otherwise fill the track and look like large ones.
const LEAST_SPAN = 0.5;

/** What each action is worth: gains run right of a zero line, and losses left. */
export function ValueBars({ label, values, best, large }: ValueBarsProps) {
  const low = Math.min(0, ...values.map(({ ev }) => ev));
  const high = Math.max(0, ...values.map(({ ev }) => ev));
  const span = Math.max(high - low, LEAST_SPAN);
  const zero = high > low ? -low / (high - low) : 0.5;
  const percent = (share: number) => `${share * 100}%`;
  return (
    <ul className={classes("value-bars", large && "value-bars-large")} aria-label={label}>
      {values.map(({ action, ev, text }) => (
        <li key={action} className={classes(action === best && "value-best")}>
          <span>{ACTION_NAMES[action]}</span>{" "}
          <span className="value-track" aria-hidden>
            <i
              className={ev < 0 ? "value-loss" : "value-gain"}
              style={{
                left: percent(zero + Math.min(ev, 0) / span),
                width: percent(Math.abs(ev) / span),
              }}
            />
            <i className="value-zero" style={{ left: percent(zero) }} />
          </span>
          <span className="value-figure">{text}</span>
          {action === best && <span className="sr-only"> (best)</span>}
        </li>
      ))}
    </ul>
  );
}
