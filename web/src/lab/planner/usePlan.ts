import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import type { Answer } from "../../ui";
import { type Strategy, useLabStrategy } from "../counting/strategy";
import type { Rules } from "../rules/rules";
import type { Stakes } from "./stakes";
import { useCounts } from "./useCounts";

const askPlan = (body: Schema<"PlanQuestion">) => dataOf(api.POST("/api/analysis/plan", { body }));

export type Plan = Awaited<ReturnType<typeof askPlan>>;

export interface Planning extends Omit<Answer<Plan>, "retry"> {
  /** Left out when only a change of rules or stakes can help. */
  retry?: () => void;
  /** The plan is for the rules and the strategy as they are now. */
  current: boolean;
  /** How much of the simulation is done. */
  donePct: number;
  strategy?: Strategy;
  /** Those that the plan was made for, which lag behind the ones being typed. */
  stakes: Stakes;
}

// As `feltside plan` has them, so that the page and the command give the same plan.
const ROUNDS = 100_000_000;
const SEED = 1;
const LOWEST_COUNT = -999;

/** One unit at every count, on as many hands as are planned. */
function flatRamp({ two_hands_from: two }: Stakes) {
  const edges = [...new Set([LOWEST_COUNT, two ?? 0])];
  const handsAt = (count: number) => (two !== null && count >= two ? 2 : 1);
  return { steps: edges.map((count) => ({ count, bet: 1, hands: handsAt(count) })) };
}

/** Only the game needs simulating. Other stakes or bets are worked out from the same counts. */
export function usePlan(
  rules: Rules,
  stakes: Stakes,
  mostRounds: number,
  bets: Schema<"OwnBet">[] | null = null,
): Planning {
  const chosen = useLabStrategy(rules);
  const strategy = chosen.value;
  const { key, found, error, retry } = useCounts(
    strategy && {
      rules,
      strategy: { ...strategy, ramp: flatRamp(stakes) },
      other_players: stakes.players - 1,
      rounds: Math.min(ROUNDS, mostRounds),
      seed: SEED,
    },
  );
  const asked = found ? ["plan", key, found.rounds, stakes, bets] : null;
  const answer = useAnswer(asked, async () => {
    const body = { counts: found?.counts ?? [], stakes, bets };
    const donePct = found ? (100 * found.rounds) / found.of : 0;
    return { key, donePct, stakes, plan: await askPlan(body) };
  });
  const failed = chosen.error ? chosen : error ? { error, retry, refused: false } : answer;
  return {
    value: answer.value?.plan,
    error: failed.error,
    retry: failed.refused ? undefined : failed.retry,
    loading: !found || answer.loading,
    current: answer.value?.key === key,
    donePct: answer.value?.key === key ? answer.value.donePct : 0,
    strategy,
    stakes: answer.value?.stakes ?? stakes,
  };
}
