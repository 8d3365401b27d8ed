import {
  counted,
  formatChips,
  formatCompact,
  formatMoney,
  formatPercent,
  LineChart,
} from "../../ui";
import { Figure, Figures } from "../page/Figures";
import { Section } from "../page/Section";
import { percentileLines } from "../simulator/percentiles";
import type { Stakes } from "./stakes";
import type { Plan } from "./usePlan";
import { hourly, n0, risk, score, wholeDollars } from "./words";

interface PlanProps {
  plan: Plan;
  stakes: Stakes;
}

export function PlanFigures({ plan, stakes }: PlanProps) {
  const { bankroll_needed: needed, n0_rounds } = plan;
  const error = formatMoney(plan.win_per_hour_error);
  return (
    <div className="plan-figures">
      <Figures>
        <Figure
          label="Win an hour"
          tone={plan.win_per_hour}
          note={`± ${error}, at ${plan.rounds_per_hour} rounds an hour`}
        >
          {hourly(plan.win_per_hour)}
        </Figure>
        <Figure
          label="Standard deviation"
          note={`An hour, at an average bet of ${wholeDollars(plan.average_bet)}`}
        >
          {wholeDollars(plan.sd_per_hour)}
        </Figure>
        <Figure
          label="Trip risk"
          note={`Of losing ${formatMoney(stakes.trip_bankroll ?? stakes.bankroll)} in ${counted(stakes.trip_hours, "hour")}`}
        >
          {risk(plan.trip_risk_pct)}
        </Figure>
        <Figure
          label="Lifetime risk"
          note={needed ? `${stakes.risk_pct}% needs ${formatMoney(needed)}` : "If you never stop"}
        >
          {risk(plan.lifetime_risk_pct)}
        </Figure>
        <Figure
          label="N0"
          note={
            n0_rounds
              ? `${formatChips(n0_rounds)} rounds, to win one standard deviation`
              : "Only for bets that win"
          }
        >
          {n0(plan)}
        </Figure>
        <Figure label="SCORE" note="Higher is better, at any stakes">
          {score(plan)}
        </Figure>
      </Figures>
    </div>
  );
}

export function LikelyBankrolls({ plan }: { plan: Plan }) {
  const lines = percentileLines(
    plan.trip.map(({ hours, bankrolls }) => [hours, bankrolls.map((cents) => cents / 100)]),
  );
  return (
    <Section
      title="Likely bankrolls"
      note={`You come home ahead from ${formatPercent(plan.trip_ahead_pct, 0)} of such trips.`}
    >
      <LineChart
        label="Bankroll during the trip, by percentile"
        xLabel="Hours"
        height={340}
        series={lines}
        baseline={lines[0]?.points[0]?.[1]}
        formatX={(hours) => String(Number(hours.toFixed(1)))}
        formatY={(dollars) =>
          dollars < 1e6 ? `$${formatChips(dollars)}` : `$${formatCompact(dollars)}`
        }
      />
    </Section>
  );
}
