import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { UNCHANGING, useAnswer } from "../../net/useAnswer";
import { type Answer, readStored, useStored, writeStored } from "../../ui";
import type { Rules } from "../rules/rules";

export type Count = Required<Schema<"Count">>;
export type IndexRow = Schema<"IndexRow">;
export type Ramp = Schema<"Ramp">;

export interface Strategy {
  count: Count;
  indices: IndexRow[];
  /** In cents. Null until the planner has shown some bets for this system. */
  ramp: Ramp | null;
}

/** What is kept for each system apart, since one system's counts mean nothing in another. */
export interface Choices {
  /** How many of the worked-out indices are played. */
  top: number;
  /** Indices that were edited or imported, and are played instead. */
  own: IndexRow[] | null;
  /** The bets that the worked-out indices are ranked under. */
  rankedBy: Ramp | null;
  /** Bets that were typed over the planner's. */
  bets: Schema<"OwnBet">[] | null;
  sitOutBelow: number | null;
  twoHandsFrom: number | null;
  /** What the planner last showed, and the bankroll and the `rulesKey` that it was for. */
  ramp: Ramp | null;
  bankroll: number;
  plannedFor: string;
}

const HI_LO: Count = {
  system: "hi-lo",
  start: null,
  deck_estimate: "exact",
  rounding: "floor",
  ace_side_count: false,
};
const FIRST_CHOICES: Choices = {
  top: 18,
  own: null,
  rankedBy: null,
  bets: null,
  sitOutBelow: null,
  twoHandsFrom: null,
  ramp: null,
  bankroll: 0,
  plannedFor: "",
};
const NO_INDICES: IndexRow[] = [];

export function useCount() {
  return useStored("lab.count.1", HI_LO);
}

export function useChoices(): [Choices, (change: Partial<Choices>) => void] {
  const [{ system, start }] = useCount();
  const key = `lab.choices.1.${system}.${start ?? ""}`;
  const [stored] = useStored(key, FIRST_CHOICES);
  return [
    { ...FIRST_CHOICES, ...stored },
    (change) => writeStored(key, { ...readStored(key, FIRST_CHOICES), ...change }),
  ];
}

/** The effects of removal, and what they say of the chosen system. */
export function useRemoval(rules: Rules) {
  return useRemovalFor(rules, useCount()[0]);
}

export function useNamedSystems(rules: Rules) {
  return useRemovalFor(rules, HI_LO);
}

function useRemovalFor(rules: Rules, { system, start, ace_side_count }: Count) {
  const body = { rules, system, start, ace_side_count };
  const ask = () => dataOf(api.POST("/api/analysis/removal", { body }));
  return useAnswer(["removal", body], ask, UNCHANGING);
}

/** Every index play for these rules and the chosen system, most valuable first. */
export function useRankedIndices(rules: Rules, wanted = true) {
  const [count] = useCount();
  const [{ rankedBy }] = useChoices();
  const body = { ...count, rules, ramp: rankedBy };
  const ask = () => dataOf(api.POST("/api/analysis/indices", { body }));
  return useAnswer(wanted ? ["indices", body] : null, ask, UNCHANGING);
}

/** What the player has chosen in the lab, for these rules. It has no value while it is stale. */
export function useLabStrategy(rules: Rules, wanted = true): Answer<Strategy> {
  const [count] = useCount();
  const [{ top, own, ramp }] = useChoices();
  const given = rules.continuous_shuffle || !top ? (own ?? NO_INDICES) : own;
  const ranked = useRankedIndices(rules, wanted && !given);
  const indices = given ?? (ranked.loading ? undefined : ranked.value?.indices.slice(0, top));
  return { ...ranked, value: indices && { count, indices, ramp } };
}
