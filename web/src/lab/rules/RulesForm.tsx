import { ChevronDown, ChevronUp, CircleAlert } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useHouseEdge } from "../../net/routes/casinos";
import { Button, classes, formatPercent, Segmented, SelectField, Stepper, Switch } from "../../ui";
import { useSlow } from "../useSlow";
import { CutField, cutWithin, hasRareRules, RareRules, type RulesProps } from "./RareRules";
import type { Rules } from "./rules";
import "./RulesForm.css";

export function RulesForm({ rules, onChange }: RulesProps) {
  const [asked, setAsked] = useState<boolean>();
  const more = asked ?? hasRareRules(rules);
  const rarePayouts = more || !PAYOUTS.some(({ value }) => value === rules.blackjack_pays);
  const setDecks = (decks: number) => {
    const cut = rules.decks_cut_off;
    onChange({ ...rules, decks, decks_cut_off: cut ? cutWithin(decks, cut) : null });
  };
  const choice = <Name extends keyof Rules>(name: Name) => ({
    value: rules[name],
    onChange: (value: Rules[Name]) => onChange({ ...rules, [name]: value }),
  });
  const toggle = (name: (typeof SWITCHES)[number][0]) => ({
    checked: rules[name],
    onChange: choice(name).onChange,
  });
  return (
    <div className="rules-form">
      <EdgeReadout rules={rules} />
      <div className="field-grid">
        <Stepper label="Decks" min={1} max={8} value={rules.decks} onChange={setDecks} />
        <CutField rules={rules} onChange={onChange} />
        {rarePayouts ? (
          <SelectField label="Blackjack pays" options={ALL_PAYOUTS} {...choice("blackjack_pays")} />
        ) : (
          <Segmented label="Blackjack pays" options={PAYOUTS} {...choice("blackjack_pays")} />
        )}
        <Segmented label="Split up to (hands)" options={HANDS} {...choice("max_hands")} />
      </div>
      <Segmented label="Double on" options={DOUBLES} {...choice("double_on")} />
      <div className="rules-switches">
        {SWITCHES.map(([name, label]) => (
          <Switch key={name} label={label} {...toggle(name)} />
        ))}
      </div>
      <Button
        variant="ghost"
        icon={more ? ChevronUp : ChevronDown}
        aria-expanded={more}
        onClick={({ currentTarget }) => {
          flushSync(() => setAsked(!more));
          // On a phone they open below the sheet's edge, where nothing would seem to happen.
          if (!more) currentTarget.nextElementSibling?.scrollIntoView({ block: "center" });
        }}
      >
        More rules
      </Button>
      {more && (
        <RareRules
          rules={rules}
          onChange={(changed) => {
            // Turning the last rare rule off must not close the section under the finger.
            setAsked(true);
            onChange(changed);
          }}
        />
      )}
    </div>
  );
}

function EdgeReadout({ rules }: { rules: Rules }) {
  const { value, error, loading } = useHouseEdge(rules);
  const slow = useSlow(loading);
  if (error) {
    return (
      <p className="rules-edge rules-refused" role="alert">
        <CircleAlert size={18} aria-hidden />
        {error}
      </p>
    );
  }
  const pct = value?.house_edge_pct;
  const meaning = (pct ?? 0) < 0 ? "The player is ahead" : "Exact, with perfect play";
  return (
    <p className="rules-edge" role="status" aria-busy={loading}>
      <span>
        House edge <small>{slow ? "Warming up…" : meaning}</small>
      </span>{" "}
      <b className={classes("amount", loading && "rules-stale")}>
        {pct === undefined || slow ? "…" : formatPercent(pct, 3)}
      </b>
    </p>
  );
}

const PAYOUTS = [
  { value: "3:2", label: "3 to 2" },
  { value: "6:5", label: "6 to 5" },
] as const;
const ALL_PAYOUTS = (["2:1", "3:2", "7:5", "6:5", "1:1"] as const).map((value) => ({
  value,
  label: value.replace(":", " to "),
}));
const HANDS = [2, 3, 4].map((value) => ({ value, label: String(value) }));
const DOUBLES = [
  { value: "any", label: "Any two cards" },
  { value: "9-11", label: "9–11" },
  { value: "10-11", label: "10–11" },
] as const;
const SWITCHES = [
  ["dealer_hits_soft_17", "Dealer hits soft 17"],
  ["double_after_split", "Double after a split"],
  ["resplit_aces", "Resplit aces"],
  ["surrender", "Late surrender"],
  ["hole_card", "Dealer takes a hole card"],
] as const;
