import { AmountField, formatChips, Segmented, SelectField, TextField } from "../../ui";
import { lengthsUpTo, type Plan, seedProblem } from "./plan";

const BETTING = [
  { value: false, label: "Flat bets" },
  { value: true, label: "Hi-Lo spread" },
];
const TRUE_COUNTS = ["+1 or less", "+2", "+3", "+4", "+5", "+6 or more"];

interface PlanFieldsProps {
  plan: Plan;
  /** The operator's cap on rounds. */
  most: number;
  onChange: (plan: Plan) => void;
}

export function PlanFields({ plan, most, onChange }: PlanFieldsProps) {
  const field = <Name extends keyof Plan>(name: Name) => ({
    value: plan[name],
    onChange: (value: Plan[Name]) => onChange({ ...plan, [name]: value }),
  });
  return (
    <>
      <div className="field-grid simulator-main-fields">
        <Segmented label="Betting" options={BETTING} {...field("counting")} />
        <SelectField
          label="Rounds"
          hint={`This server runs up to ${formatChips(most)} at a time.`}
          options={lengthsUpTo(most).map((value) => ({ value, label: formatChips(value) }))}
          {...field("rounds")}
          value={Math.min(plan.rounds, most)}
        />
      </div>
      {plan.counting && (
        <fieldset className="field">
          <legend className="field-label">Units to bet at each true count</legend>
          <div className="simulator-spread">
            {TRUE_COUNTS.map((count, at) => (
              <AmountField
                key={count}
                label={count}
                unit="chips"
                min={1}
                max={100}
                value={plan.spread[at] ?? null}
                onChange={(bet) => onChange({ ...plan, spread: plan.spread.with(at, bet) })}
              />
            ))}
          </div>
        </fieldset>
      )}
      <div className="field-grid">
        <AmountField
          label="Bankroll, in units"
          hint="A flat bet is one unit."
          unit="chips"
          min={1}
          max={1_000_000}
          {...field("bankroll")}
        />
        <AmountField
          label="Rounds a session"
          hint="Each starts with the bankroll."
          unit="chips"
          min={10}
          max={100_000}
          {...field("sessionRounds")}
        />
        <TextField
          label="Seed"
          hint="The same seed, the same result."
          placeholder="Random"
          inputMode="numeric"
          maxLength={20}
          error={seedProblem(plan.seed)}
          {...field("seed")}
        />
      </div>
    </>
  );
}
