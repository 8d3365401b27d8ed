import { createPortal } from "react-dom";
import type { Schema } from "../../net/types";
import { formatMoney } from "../../ui";
import { signed } from "../advice/plays";
import type { IndexRow, Ramp } from "../counting/strategy";
import { countName, tagText, VALUES } from "../counting/words";
import { HANDS, keyOf, matchup, PLAY_NAMES } from "./rows";
import "./pocket-card.css";

interface PocketCardProps {
  game?: string;
  system: Schema<"RatedSystem">;
  rows: IndexRow[];
  ramp: Ramp | null;
}

const place = (row: IndexRow) =>
  100 * HANDS.indexOf(row.hand) + ((VALUES.indexOf(row.upcard) + 9) % 10);

/** Seen only on paper, where it is all that the page prints. */
export function PocketCard({ game, system, rows, ramp }: PocketCardProps) {
  const sorted = rows.toSorted((a, b) => place(a) - place(b));
  const groups = new Map<string, IndexRow[]>();
  for (const row of sorted) {
    const plays = `${PLAY_NAMES[row.at_or_above]}, else ${PLAY_NAMES[row.below].toLowerCase()}`;
    groups.set(plays, [...(groups.get(plays) ?? []), row]);
  }
  return createPortal(
    <article className="pocket-card" aria-label="Pocket card">
      <h1>
        {system.title} {game && <small>{game}</small>}
      </h1>
      <dl className="pocket-tags">
        {system.tags.map((tag, at) => (
          <div key={VALUES[at]}>
            <dt>{VALUES[at]}</dt>
            <dd>{tagText(tag)}</dd>
          </div>
        ))}
      </dl>
      <p>At or above this {countName(system)}:</p>
      <div className="pocket-columns">
        {[...groups].map(([plays, held]) => (
          <section key={plays}>
            <h2>{plays}</h2>
            {held.map((row) => (
              <p key={keyOf(row)}>
                {matchup(row)} <b>{signed(row.index)}</b>
              </p>
            ))}
          </section>
        ))}
        {ramp && <Bets ramp={ramp} />}
      </div>
    </article>,
    document.body,
  );
}

function Bets({ ramp: { steps, sit_out_below } }: { ramp: Ramp }) {
  const changes = steps.filter(
    ({ bet, hands }, at) => bet !== steps[at - 1]?.bet || hands !== steps[at - 1]?.hands,
  );
  return (
    <section>
      <h2>Bet</h2>
      {changes.map(({ count, bet, hands }, at) => (
        <p key={count}>
          {hands > 1 && "2 × "}
          {formatMoney(bet)} <b>{at || sit_out_below !== null ? signed(count) : "any"}</b>
        </p>
      ))}
      {sit_out_below !== null && <p>Sit out below {signed(sit_out_below)}</p>}
    </section>
  );
}
