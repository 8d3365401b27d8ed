import { formatPercent, Segmented, Stepper, Switch } from "../../ui";
import type { Rules } from "./rules";

export interface RulesProps {
  rules: Rules;
  /** Also gets rules that do not go together; the form then shows the server's reason. */
  onChange: (rules: Rules) => void;
}

export function hasRareRules(rules: Rules): boolean {
  return (
    !["3:2", "6:5"].includes(rules.blackjack_pays) ||
    shuffleOf(rules) !== "share" ||
    ["ten", "any"].includes(rules.early_surrender) ||
    Boolean(rules.charlie || rules.hit_split_aces || rules.original_bets_only)
  );
}

const SHUFFLES = [
  { value: "share", label: "Percent" },
  { value: "decks", label: "Decks" },
  { value: "continuous", label: "Continuous" },
] as const;
const SURRENDERS = [
  { value: "none", label: "No" },
  { value: "ten", label: "Against a 10" },
  { value: "any", label: "Against any" },
] as const;
const CHARLIES = ([0, 5, 6, 7] as const).map((value) => ({ value, label: `${value || "No"}` }));

type Shuffle = (typeof SHUFFLES)[number]["value"];

function shuffleOf(rules: Rules): Shuffle {
  if (rules.continuous_shuffle) return "continuous";
  return rules.decks_cut_off ? "decks" : "share";
}

/** The nearest quarter of a deck that leaves from 25% to 90% of the shoe to deal. */
export function cutWithin(decks: number, cut: number): number {
  return Math.min(Math.max(Math.round(cut * 4), Math.ceil(decks * 0.4)), decks * 3) / 4;
}

/** Where the cut card goes, in the terms that were chosen for it. */
export function CutField({ rules, onChange }: RulesProps) {
  if (rules.decks_cut_off && !rules.continuous_shuffle) {
    return (
      <Stepper
        label="Decks cut off"
        min={cutWithin(rules.decks, 0)}
        max={cutWithin(rules.decks, rules.decks)}
        step={0.25}
        value={rules.decks_cut_off}
        onChange={(decks_cut_off) => onChange({ ...rules, decks_cut_off })}
      />
    );
  }
  return (
    <Stepper
      label="Shuffle after"
      min={0.25}
      max={0.9}
      step={0.05}
      disabled={rules.continuous_shuffle}
      format={(share) => (rules.continuous_shuffle ? "1 round" : formatPercent(share * 100, 0))}
      value={rules.penetration}
      onChange={(penetration) => onChange({ ...rules, penetration })}
    />
  );
}

export function RareRules({ rules, onChange }: RulesProps) {
  const change = (changed: Partial<Rules>) => onChange({ ...rules, ...changed });
  const cut = cutWithin(rules.decks, rules.decks * (1 - rules.penetration));
  return (
    <>
      <Segmented
        label="Shuffle by"
        options={SHUFFLES}
        value={shuffleOf(rules)}
        onChange={(how) =>
          change({
            continuous_shuffle: how === "continuous",
            decks_cut_off: how === "decks" ? cut : null,
          })
        }
      />
      <Segmented
        label="Early surrender"
        hint="Half the bet is safe, even from a dealer's blackjack."
        options={SURRENDERS}
        value={rules.early_surrender}
        onChange={(early_surrender) => change({ early_surrender })}
      />
      <Segmented
        label="Charlie (cards that win)"
        hint="That many cards without busting beat all but a blackjack."
        options={CHARLIES}
        value={rules.charlie}
        onChange={(charlie) => change({ charlie })}
      />
      <div className="rules-switches">
        <Switch
          label="Hit split aces"
          checked={rules.hit_split_aces}
          onChange={(hit_split_aces) => change({ hit_split_aces })}
        />
        <Switch
          label="Original bets only"
          hint="With no hole card, a blackjack spares doubles and splits."
          checked={rules.original_bets_only}
          onChange={(original_bets_only) => change({ original_bets_only })}
        />
      </div>
    </>
  );
}
