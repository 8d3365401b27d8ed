import {
  AmountField,
  counted,
  formatChips,
  Segmented,
  SelectField,
  Stepper,
  Switch,
  TextField,
} from "../../ui";
import { signed } from "../advice/plays";
import { CountField } from "../counting/CountField";
import { StrategyNote } from "../counting/StrategyNote";
import { useChoices, useRemoval } from "../counting/strategy";
import { More } from "../page/More";
import type { Rules } from "../rules/rules";
import { lengthsUpTo, type Plan, seedProblem } from "./plan";

const BETTING = [
  { value: "flat", label: "Flat bets" },
  { value: "spread", label: "Ramp" },
  { value: "planned", label: "My plan" },
] as const;
const STEPS = [" or less", "", "", "", "", " or more"];

interface PlanFieldsProps {
  rules: Rules;
  plan: Required<Plan>;
  /** The operator's cap on rounds. */
  most: number;
  onChange: (change: Partial<Plan>) => void;
}

export function PlanFields({ rules, plan, most, onChange }: PlanFieldsProps) {
  const system = useRemoval(rules).value?.chosen;
  const [{ ramp }] = useChoices();
  const planned = plan.betting === "planned";
  const counts = STEPS.map((end, at) => signed(plan.spreadFrom + at) + end);
  const summary = [
    plan.indices && "indices",
    plan.otherPlayers > 0 && counted(plan.otherPlayers, "other player"),
    !planned && plan.sitOutBelow !== null && `out below ${signed(plan.sitOutBelow)}`,
    plan.enterAt !== null && `in at ${signed(plan.enterAt)}`,
    !planned && plan.twoHandsFrom !== null && `two hands from ${signed(plan.twoHandsFrom)}`,
  ];
  const bankroll = planned ? plan.dollars : plan.bankroll;
  const sessions = [
    bankroll && (planned ? `$${formatChips(bankroll)}` : counted(bankroll, "unit")),
    plan.sessionRounds && `sessions of ${formatChips(plan.sessionRounds)}`,
    plan.seed.trim() && `seed ${plan.seed.trim()}`,
  ];
  const field = <Name extends keyof Plan>(name: Name) => ({
    value: plan[name],
    onChange: (value: Plan[Name]) => onChange({ [name]: value }),
  });
  return (
    <>
      <div className="field-grid simulator-main-fields">
        <Segmented
          label="Betting"
          options={ramp || planned ? BETTING : BETTING.slice(0, 2)}
          {...field("betting")}
        />
        <SelectField
          label="Rounds"
          hint={`This server runs up to ${formatChips(most)} at a time.`}
          options={lengthsUpTo(most).map((value) => ({ value, label: formatChips(value) }))}
          {...field("rounds")}
          value={Math.min(plan.rounds, most)}
        />
      </div>
      {plan.betting === "spread" && (
        <fieldset className="field">
          <legend className="field-label">
            Units to bet at each {system?.title} {system?.balanced === false ? "running" : "true"}{" "}
            count
          </legend>
          <div className="simulator-spread">
            {counts.map((count, at) => (
              <AmountField
                key={count}
                label={count}
                unit="chips"
                min={1}
                max={100}
                value={plan.spread[at] ?? null}
                onChange={(bet) => onChange({ spread: plan.spread.with(at, bet) })}
              />
            ))}
          </div>
        </fieldset>
      )}
      <More
        title="Counting and the table"
        note={summary.filter(Boolean).join(", ") || "Basic strategy, alone"}
      >
        <Switch
          label="Play my indices, insurance included"
          hint={<StrategyNote rules={rules} />}
          checked={plan.indices}
          onChange={field("indices").onChange}
        />
        <div className="field-grid">
          <Stepper label="Other players" min={0} max={6} {...field("otherPlayers")} />
          {!planned && (
            <CountField label="Sit out below" placeholder="Never" {...field("sitOutBelow")} />
          )}
          <CountField label="Enter at" placeholder="Any count" {...field("enterAt")} />
          {!planned && (
            <CountField label="Two hands from" placeholder="Never" {...field("twoHandsFrom")} />
          )}
          {plan.betting === "spread" && (
            <Stepper
              label="Ramp starts at"
              min={-60}
              max={60}
              format={signed}
              {...field("spreadFrom")}
            />
          )}
        </div>
      </More>
      <More title="Bankroll and seed" note={sessions.filter(Boolean).join(", ")}>
        <div className="field-grid">
          <AmountField
            key={String(planned)}
            label={planned ? "Bankroll, in dollars" : "Bankroll, in units"}
            hint={planned ? "The bets are your plan's." : "A flat bet is one unit."}
            unit="chips"
            min={1}
            max={1_000_000_000}
            {...field(planned ? "dollars" : "bankroll")}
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
      </More>
    </>
  );
}
