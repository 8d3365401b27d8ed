import type { Schema } from "../../net/types";
import { useStored } from "../../ui";
import { useChoices } from "../counting/strategy";
import { type Game, keepLimits } from "../rules/games";

/** In cents. */
export type Stakes = Required<Schema<"PlanStakes">>;

type Kept = Omit<Stakes, "sit_out_below" | "two_hands_from">;

const FIRST_STAKES: Kept = {
  bankroll: 2_000_000,
  min_bet: 1_000,
  max_bet: 20_000,
  chip: null,
  risk_pct: 5,
  players: 1,
  rounds_per_hour: null,
  trip_hours: 40,
  trip_bankroll: null,
};

/** The player's stakes. Limits are kept with a saved game, and counts with the system. */
export function useStakes(game?: Game): [Stakes, (change: Partial<Stakes>) => void] {
  const [stored, store] = useStored("lab.stakes.1", FIRST_STAKES);
  const [{ sitOutBelow, twoHandsFrom }, choose] = useChoices();
  const kept = { ...FIRST_STAKES, ...stored };
  const stakes = {
    ...kept,
    ...game?.limits,
    sit_out_below: sitOutBelow,
    two_hands_from: twoHandsFrom,
  };

  function change(next: Partial<Stakes>) {
    const { sit_out_below, two_hands_from, min_bet, max_bet, ...rest } = { ...stakes, ...next };
    const limits = { min_bet, max_bet };
    choose({ sitOutBelow: sit_out_below, twoHandsFrom: two_hands_from });
    store({ ...kept, ...rest, ...(!game?.saved && limits) });
    if (game?.saved && ("min_bet" in next || "max_bet" in next)) {
      keepLimits(game, limits);
    }
  }

  return [stakes, change];
}
