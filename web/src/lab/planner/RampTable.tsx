import type { Schema } from "../../net/types";
import { ChipStack, classes, formatPercent, toneOf } from "../../ui";
import { NeededAmount } from "./StakesForm";
import type { Stakes } from "./stakes";
import type { Plan } from "./usePlan";

type OwnBet = Schema<"OwnBet">;

interface RampTableProps {
  plan: Plan;
  stakes: Stakes;
  /** The bets as typed, which the plan may not have caught up with. */
  own: OwnBet[] | null;
  onChange: (bets: OwnBet[]) => void;
}

export function RampTable({ plan, stakes, own, onChange }: RampTableProps) {
  const played = plan.bets.filter(({ bet }) => bet > 0);
  const betAt = ({ count, bet }: OwnBet) => own?.find((each) => each.count === count)?.bet ?? bet;
  const edit = (count: number, bet: number) =>
    onChange(
      played.map((row) => ({ count: row.count, bet: row.count === count ? bet : betAt(row) })),
    );
  return (
    <table className="data-table ramp" aria-label="Ramp">
      <thead>
        <tr>
          <th scope="col">Count</th>
          <th scope="col" className="number">
            Rounds
          </th>
          <th scope="col" className="number">
            Edge
          </th>
          <th scope="col">Bet</th>
        </tr>
      </thead>
      <tbody>
        {plan.bets.map((row) => (
          <tr key={row.count}>
            <th scope="row">
              {row.counts} {row.hands > 1 && row.bet > 0 && <small>two hands</small>}
            </th>
            <td className="number">{formatPercent(row.frequency_pct, 1)}</td>
            <td className={classes("number", toneOf(row.edge_pct))}>
              {formatPercent(row.edge_pct, 2, { signed: true })}
            </td>
            <td>
              {row.bet ? (
                <div className="ramp-bet">
                  <NeededAmount
                    label={`Bet at ${row.counts}`}
                    hideLabel
                    unit="cents"
                    wholeDollars
                    min={stakes.min_bet}
                    max={stakes.max_bet}
                    value={betAt(row)}
                    onChange={(bet) => edit(row.count, bet)}
                  />
                  <ChipStack amount={betAt(row)} unit="cents" />
                </div>
              ) : (
                <span className="ramp-out">Sit out</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
