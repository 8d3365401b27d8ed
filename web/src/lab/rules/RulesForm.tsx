import { CircleAlert } from "lucide-react";
import { useHouseEdge } from "../../net/casinos";
import { classes, formatPercent, Segmented, Stepper, Switch } from "../../ui";
import { useSlow } from "../useSlow";
import type { Rules } from "./rules";
import "./RulesForm.css";

interface RulesFormProps {
  rules: Rules;
  /** Also gets rules that do not go together; the form then shows the server's reason. */
  onChange: (rules: Rules) => void;
}

export function RulesForm({ rules, onChange }: RulesFormProps) {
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
        <Stepper label="Decks" min={1} max={8} {...choice("decks")} />
        <Stepper
          label="Shuffle after"
          min={0.25}
          max={0.9}
          step={0.05}
          format={(share) => formatPercent(share * 100, 0)}
          {...choice("penetration")}
        />
        <Segmented label="Blackjack pays" options={PAYOUTS} {...choice("blackjack_pays")} />
        <Segmented label="Split up to (hands)" options={HANDS} {...choice("max_hands")} />
      </div>
      <Segmented label="Double on" options={DOUBLES} {...choice("double_on")} />
      <div className="rules-switches">
        {SWITCHES.map(([name, label]) => (
          <Switch key={name} label={label} {...toggle(name)} />
        ))}
      </div>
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
