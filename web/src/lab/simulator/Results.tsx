import { TriangleAlert } from "lucide-react";
import { useEffect, useRef } from "react";
import { counted, formatChips, formatPercent, LineChart, useReducedMotion } from "../../ui";
import { signed } from "../advice/plays";
import { Figure, Figures } from "../page/Figures";
import { Section } from "../page/Section";
import { CountTable } from "./CountTable";
import { percentileLines, RUIN_COLOUR } from "./percentiles";
import type { Question } from "./plan";
import type { Result } from "./useSimulation";

const RARE_PCT = 0.05;

interface ResultsProps {
  result: Result;
  question: Question;
  /** The rules have been changed since. */
  outdated: boolean;
  /** The bets were the planner's. */
  dollars: boolean;
}

export function Results({ result, question, outdated, dollars }: ResultsProps) {
  const top = useRef<HTMLDivElement>(null);
  const behavior = useReducedMotion() ? "instant" : "smooth";
  useEffect(() => {
    top.current?.scrollIntoView({ block: "nearest", behavior });
  }, [behavior]);

  const { ramp, indices } = question.strategy;
  const bets = ramp.steps.map(({ bet }) => bet).filter((bet, at, all) => bet !== all[at - 1]);
  const betting = [
    bets.length > 1 ? `a spread of ${bets.join(", ")}` : "flat bets",
    indices.length > 0 && counted(indices.length, "index play"),
  ]
    .filter(Boolean)
    .join(" and ");
  const playedPct = (100 * result.rounds_played) / result.rounds;
  const doubted = new Set(result.cautions.map(({ figure }) => figure));
  const enoughSessions = result.sessions > 0 && !doubted.has("risk_of_ruin_pct");
  const lifetime = doubted.has("lifetime_risk_of_ruin_pct")
    ? "too few rounds to tell for life"
    : `${formatPercent(result.lifetime_risk_of_ruin_pct, 1)} if you never stop`;
  const session = `${formatChips(result.session_rounds)} rounds`;
  return (
    <section className="stack" aria-label="Results">
      <div className="stack simulator-figures" ref={top}>
        <p className="simulator-facts">
          {outdated && <b>The rules have changed since this run. </b>}
          {formatChips(result.rounds)} rounds with {betting}, in {result.seconds.toFixed(2)} s on{" "}
          {result.threads === 1 ? "one thread" : `${result.threads} threads`}. Seed {result.seed}.
          {playedPct < 100 && ` You played ${formatPercent(playedPct, 1)} of them.`}
          {dollars && " A unit is a dollar."}
        </p>
        <Figures>
          <Figure
            label="House edge"
            note={`± ${formatPercent(result.standard_error_pct, 3)} standard error`}
          >
            {formatPercent(result.house_edge_pct, 3)}
          </Figure>
          <Figure
            label="Win rate"
            tone={result.units_per_100_rounds}
            note={`units per 100 rounds, at an average bet of ${result.average_bet.toFixed(2)}`}
          >
            {signed(result.units_per_100_rounds, 2)}
          </Figure>
          <Figure label="Standard deviation" note="units a round">
            {result.sd_per_round.toFixed(3)}
          </Figure>
          <Figure
            label="Risk of ruin"
            note={`${enoughSessions ? `within ${session}` : "too few sessions"}; ${lifetime}`}
          >
            {enoughSessions ? formatPercent(result.risk_of_ruin_pct, 1) : "—"}
          </Figure>
        </Figures>
        {result.cautions.length > 0 && (
          <ul className="simulator-cautions" aria-label="Too few trials">
            {result.cautions.map(({ figure, detail }) => (
              <li key={figure}>
                <TriangleAlert size={15} aria-hidden />
                {detail}
              </li>
            ))}
          </ul>
        )}
      </div>
      {enoughSessions && <Sessions result={result} />}
      <CountTable counts={result.counts} />
      <Spread result={result} />
    </section>
  );
}

function Sessions({ result }: { result: Result }) {
  const { session_curve: curve, bankroll, sessions } = result;
  const bankrolls = percentileLines(curve.map((point) => [point.rounds, point.bankrolls]));
  const ruined = curve.map((point) => [point.rounds, point.ruined_pct] as const);
  return (
    <div className="study-columns">
      <Section
        title="Where the bankroll goes"
        note={`${formatChips(sessions)} sessions, each from ${formatChips(bankroll)} units.`}
      >
        <LineChart
          label="Bankroll in units, by percentile of sessions"
          xLabel="Rounds"
          series={bankrolls}
          baseline={bankroll}
        />
      </Section>
      <Section title="Risk of ruin" note="Sessions left without the smallest bet.">
        <LineChart
          label="Share of sessions ruined"
          xLabel="Rounds"
          series={[{ name: "Ruined", colour: RUIN_COLOUR, points: ruined }]}
          formatY={(pct) => `${Number(pct.toPrecision(3))}%`}
        />
      </Section>
    </div>
  );
}

function Spread({ result }: { result: Result }) {
  const common = result.results.filter(({ pct }) => pct >= RARE_PCT);
  const tallest = Math.max(...common.map(({ pct }) => pct));
  const units = (net = 0) => signed(net, Number.isInteger(net) ? 0 : 1);
  const shares = [
    `Won ${formatPercent(result.win_pct, 1)}`,
    `pushed ${formatPercent(result.push_pct, 1)}`,
    `lost ${formatPercent(result.loss_pct, 1)}.`,
  ].join(", ");
  const range = `The worst was ${units(result.results[0]?.net)} units and the best ${units(result.results.at(-1)?.net)}.`;
  const rare = common.length < result.results.length ? " The rarest results are not drawn." : "";
  return (
    <Section title="How rounds end" note={`${shares} ${range}${rare}`}>
      <ul className="simulator-endings" aria-label="Share of rounds, by units won">
        {common.map(({ net, pct }) => (
          <li key={net}>
            <b>{units(net)}</b>{" "}
            <i
              data-sign={Math.sign(net)}
              style={{ width: `calc((100% - 8.7em) * ${pct / tallest})` }}
            />
            {formatPercent(pct, 2)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
