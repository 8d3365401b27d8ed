import type { Schema } from "../../net/types";
import { formatChips, formatMoney, formatPercent } from "../../ui";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { WithStudiedRules } from "../rules/StudiedRules";
import { DeclaredLine } from "../strategy/DeclaredLine";

const KINDS = [
  ["hard", "Hard totals"],
  ["soft", "Soft totals"],
  ["pairs", "Pairs"],
  ["insurance", "Insurance"],
] as const;

// Rounded down, so that only a clean record reads 100%.
const inPercent = (pct: number | null) =>
  pct === null ? "—" : formatPercent(Math.floor(pct + 1e-9), 0);

export function AccuracyByHand({ review }: { review: Schema<"Review"> }) {
  const { index_plays, bets } = review;
  const overall = <b className="amount review-overall">{inPercent(review.overall.accuracy_pct)}</b>;
  return (
    <Section title="Accuracy" note="Against what you said you played at the time." action={overall}>
      <ul className="review-accuracy">
        {KINDS.map(([kind, name]) => (
          <Row key={kind} name={name} accuracy={review.by_kind[kind]} />
        ))}
        {index_plays.decisions > 0 && <Row name="Index plays" accuracy={index_plays} />}
        {bets.decisions > 0 && <Row name="Bets" accuracy={bets} />}
      </ul>
      {review.tipsy.decisions > 0 && (
        <ul className="review-accuracy review-drinks">
          <Row name="Sober" accuracy={review.sober} />
          <Row name="Tipsy" accuracy={review.tipsy} />
        </ul>
      )}
      <WithStudiedRules>{({ rules }) => <DeclaredLine rules={rules} />}</WithStudiedRules>
    </Section>
  );
}

function Row({ name, accuracy }: { name: string; accuracy?: Schema<"Accuracy"> }) {
  if (!accuracy) return null;
  const { decisions, mistakes, cost, accuracy_pct } = accuracy;
  const right = `${formatChips(decisions - mistakes)} of ${formatChips(decisions)}`;
  return (
    <li>
      <span>{name}</span>{" "}
      <small>
        {decisions ? right : "none yet"}
        {cost > 0 && `, cost ${formatMoney(cost)}`}
      </small>{" "}
      <b>{inPercent(accuracy_pct)}</b>
      <ShareBar pct={accuracy_pct ?? 0} />
    </li>
  );
}
