import { useRef } from "react";
import { AmountField, Segmented } from "../../ui";
import { ChipsField, stakeProps } from "../forms";
import { type Currency, useNight } from "../night";
import type { DraftProps, GameDraft, StakeName } from "./draft";
import { ledIntoMoney, mapStakes, type StakesDraft, typedAsChips, typedAsMoney } from "./stakes";

const FIELDS = [
  ["small_blind", "Small blind"],
  ["big_blind", "Big blind"],
  ["ante", "Ante"],
  ["big_blind_ante", "Big-blind ante"],
] as const;
const STUD_FIELDS = [
  ["big_blind", "Small bet"],
  ["ante", "Ante"],
] as const;

type Props = DraftProps<GameDraft> & { currency: Currency; saved: StakesDraft };

/** Typing "0.25" turns the night to money there and then, and going on to "0.25k" turns it back. */
function StakeField(props: Props & { name: StakeName; label: string }) {
  const { draft, change, currency, saved, name, label } = props;
  const atFocus = useRef(draft);
  const typed = useRef("");

  function enter(amount: number | null) {
    const [before, text] = [atFocus.current, typed.current];
    typed.current = "";
    if (before.in_money || !text) return change({ [name]: amount });
    const asMoney = typedAsMoney(text, currency);
    if (asMoney !== null) return change(ledIntoMoney(before, saved, [name, asMoney], currency));
    change({ in_money: false, ...mapStakes(before), [name]: typedAsChips(text) });
  }

  return (
    <AmountField
      {...stakeProps(draft.in_money, currency, label)}
      value={draft[name]}
      onFocusCapture={() => {
        atFocus.current = draft;
      }}
      onInput={(event) => {
        typed.current = event.currentTarget.value;
      }}
      onChange={enter}
    />
  );
}

/** With `stud` there are no blinds. */
export function CashStakes({ stud, ...props }: Props & { stud: boolean }) {
  const { draft, change, currency } = props;
  const { started } = useNight();
  return (
    <>
      <div className="field-grid poker-fields">
        {(stud ? STUD_FIELDS : FIELDS).map(([name, label]) =>
          started ? (
            <ChipsField
              key={name}
              label={label}
              value={draft[name]}
              onChange={(amount) => change({ [name]: amount })}
            />
          ) : (
            <StakeField key={name} {...props} {...{ name, label }} />
          ),
        )}
        {stud && (
          <AmountField
            {...stakeProps(draft.in_money, currency, "Bring-in")}
            hint="0 is about a quarter of the small bet."
            value={draft.bring_in}
            onChange={(bring_in) => change({ bring_in })}
          />
        )}
      </div>
      {started && (
        <p className="field-hint">
          New {stud ? "stakes" : "blinds"} apply from the next hand.
          {!draft.in_money && " A night that began in chips stays in chips."}
        </p>
      )}
      {!stud && (
        <Segmented
          label="Newcomers and missed blinds"
          hint={
            draft.missed_blinds === "free"
              ? "A new or returning player is dealt in at no cost."
              : "They wait for the big blind, or pay the blinds they missed."
          }
          value={draft.missed_blinds}
          options={[
            { value: "free", label: "Dealt in free" },
            { value: "post", label: "Post or wait" },
          ]}
          onChange={(missed_blinds) => change({ missed_blinds })}
        />
      )}
    </>
  );
}
