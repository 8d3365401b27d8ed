import { formatPercent } from "../../ui";
import { signed } from "../advice/plays";
import type { IndexRow } from "../counting/strategy";
import { ShareBar } from "../page/ShareBar";
import { keyOf, matchup, PLAY_NAMES } from "./rows";

export interface Found {
  row: IndexRow;
  /** Its part of what all the plays win, in per cent. */
  share: number;
}

interface IndexListProps {
  rows: IndexRow[];
  /** What the lab found for the same hand and plays. */
  foundFor: (row: IndexRow) => Found | undefined;
  onEdit: (row: IndexRow) => void;
}

export function IndexList({ rows, foundFor, onEdit }: IndexListProps) {
  const largest = Math.max(...rows.map((row) => foundFor(row)?.share ?? 0));
  return (
    <div className="indices">
      <div className="indices-head" aria-hidden>
        <span>Hand</span>
        <span>Index</span>
        <span>At or above it</span>
        <span>Gain</span>
      </div>
      <ol aria-label="Index plays">
        {rows.map((row) => {
          const found = foundFor(row);
          return (
            <li key={keyOf(row)}>
              <button type="button" className="index-row" onClick={() => onEdit(row)}>
                <b>{matchup(row)}</b>{" "}
                <span className="index-count">
                  <span className="amount">{signed(row.index)}</span>{" "}
                  {found && found.row.index !== row.index && (
                    <small>lab {signed(found.row.index)}</small>
                  )}
                </span>{" "}
                <span className="index-plays">
                  <span data-index-play={row.at_or_above}>{PLAY_NAMES[row.at_or_above]}</span>{" "}
                  <small>else {PLAY_NAMES[row.below].toLowerCase()}</small>
                </span>{" "}
                <span className="index-gain">
                  {found && <ShareBar pct={(100 * found.share) / (largest || 1)} />}
                  <span>{found ? formatPercent(found.share, 1) : "—"}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
