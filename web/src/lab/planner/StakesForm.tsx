import { type ComponentProps, useState } from "react";
import { AmountField, counted, formatMoney, SelectField, Stepper } from "../../ui";
import { signed } from "../advice/plays";
import { CountField } from "../counting/CountField";
import { More } from "../page/More";
import type { Stakes } from "./stakes";

const LARGEST_BET = 1e9;
const LARGEST_BANKROLL = 1e12;
const RISKS = [0.5, 1, 2, 5, 10, 13.5, 25].map((value) => ({
  value,
  label: value === 13.5 ? "13.5% (Kelly)" : `${value}%`,
}));
const CHIPS = [0, 100, 500, 2_500, 10_000, 50_000].map((value) => ({
  value,
  label: value ? formatMoney(value) : "To suit",
}));

interface StakesFormProps {
  stakes: Stakes;
  onChange: (change: Partial<Stakes>) => void;
}

type NeededProps = Omit<ComponentProps<typeof AmountField>, "value" | "onChange"> & {
  value: number;
  onChange: (amount: number) => void;
};

/** An amount that cannot be left out. While it is unreadable, the last good one stands. */
export function NeededAmount({ value, onChange, ...field }: NeededProps) {
  const [unreadableAt, setUnreadableAt] = useState<number>();
  const unreadable = unreadableAt === value;
  const standing = field.unit === "cents" ? formatMoney(value) : value;
  return (
    <AmountField
      {...field}
      placeholder={String(standing).replace("$", "")}
      value={unreadable ? null : value}
      onChange={(amount) => {
        setUnreadableAt(amount === null ? value : undefined);
        if (amount !== null) onChange(amount);
      }}
    />
  );
}

export function StakesForm({ stakes, onChange }: StakesFormProps) {
  const field = <Name extends keyof Stakes>(name: Name) => ({
    value: stakes[name],
    onChange: (value: Stakes[Name]) => onChange({ [name]: value }),
  });
  const bet = { unit: "cents", wholeDollars: true, min: 100, max: LARGEST_BET } as const;
  const money = { ...bet, max: LARGEST_BANKROLL };
  const { players, trip_hours, sit_out_below: leave, two_hands_from: two } = stakes;
  const summary = [
    `${counted(trip_hours, "hour")}`,
    players > 1 ? counted(players, "player") : "alone",
    leave !== null && `out below ${signed(leave)}`,
    two !== null && `two hands from ${signed(two)}`,
  ];
  return (
    <>
      <div className="field-grid stakes-fields">
        <NeededAmount label="Bankroll" {...money} {...field("bankroll")} />
        <SelectField label="Risk of ruin" options={RISKS} {...field("risk_pct")} />
        <NeededAmount label="Smallest bet" {...bet} {...field("min_bet")} />
        <NeededAmount label="Largest bet" {...bet} {...field("max_bet")} />
      </div>
      <More title="Trip and table" note={summary.filter(Boolean).join(", ")}>
        <div className="field-grid stakes-fields">
          <NeededAmount
            label="Hours of play"
            unit="chips"
            min={1}
            max={10_000}
            {...field("trip_hours")}
          />
          <AmountField
            label="Money for the trip"
            placeholder="All"
            {...money}
            {...field("trip_bankroll")}
          />
          <Stepper label="Players, with you" min={1} max={7} {...field("players")} />
          <AmountField
            label="Rounds an hour"
            placeholder="The usual"
            unit="chips"
            min={10}
            max={1_000}
            {...field("rounds_per_hour")}
          />
          <CountField label="Sit out below" placeholder="Never" {...field("sit_out_below")} />
          <CountField label="Two hands from" placeholder="Never" {...field("two_hands_from")} />
          <SelectField
            label="Raise in chips of"
            options={CHIPS}
            value={stakes.chip ?? 0}
            onChange={(chip) => onChange({ chip: chip || null })}
          />
        </div>
      </More>
    </>
  );
}
