import type { Schema } from "../../net/types";
import type { Ramp, Strategy } from "../counting/strategy";
import type { Rules } from "../rules/rules";

/** The page always gives these, which a request may leave out. */
export type Question = Schema<"SimulationQuestion"> & {
  rules: Schema<"Rules">;
  rounds: number;
  strategy: Strategy & { ramp: Ramp };
};

/** The simulator's form. A null is a field that holds no usable number. */
export interface Plan {
  rounds: number;
  /** With `planned` bets, the planner's, a unit is a dollar. */
  betting: "flat" | "spread" | "planned";
  spread: (number | null)[];
  /** The count of the spread's first bet. */
  spreadFrom: number;
  indices: boolean;
  sitOutBelow: number | null;
  enterAt: number | null;
  twoHandsFrom: number | null;
  otherPlayers: number;
  bankroll: number | null;
  /** The bankroll for planned bets. Until it is typed, it is the planner's. */
  dollars?: number | null;
  sessionRounds: number | null;
  seed: string;
}

export const FIRST_PLAN: Plan = {
  rounds: 10_000_000,
  betting: "flat",
  spread: [1, 2, 4, 6, 8, 12],
  spreadFrom: 1,
  indices: false,
  sitOutBelow: null,
  enterAt: null,
  twoHandsFrom: null,
  otherPlayers: 0,
  bankroll: 50,
  sessionRounds: 1000,
  seed: "",
};

const LENGTHS = [1e5, 1e6, 1e7, 1e8, 1e9, 1e10];

/** The lengths on offer: round numbers, and the operator's cap itself. */
export function lengthsUpTo(most: number): number[] {
  return [...LENGTHS.filter((rounds) => rounds < most), Math.min(most, 1e12)];
}

export function seedProblem(seed: string): string | undefined {
  const digits = seed.trim();
  const readable = /^\d*$/.test(digits) && Number.isSafeInteger(Number(digits));
  return readable ? undefined : `A seed is a whole number, up to ${Number.MAX_SAFE_INTEGER}.`;
}

function rampOf(plan: Plan, planned: Ramp | null): Ramp | string {
  const { betting, spreadFrom, twoHandsFrom: two } = plan;
  if (betting === "planned") {
    if (!planned) return "Make a plan first, under Counting.";
    const steps = planned.steps.map((step) => ({ ...step, bet: step.bet / 100 }));
    return { ...planned, steps, enter_at: plan.enterAt };
  }
  const spread = betting === "spread" ? plan.spread : [1];
  if (!spread.every((bet) => bet !== null)) return "Give a bet of 1 to 100 for every count.";
  const edges = [
    ...spread.map((_, at) => spreadFrom + at),
    ...(two === null ? [] : [two - 1, two]),
  ];
  const steps = [...new Set(edges)]
    .sort((a, b) => a - b)
    .map((count) => ({
      count,
      bet: spread[Math.min(Math.max(count - spreadFrom, 0), spread.length - 1)] ?? 1,
      hands: two !== null && count >= two ? 2 : 1,
    }));
  return { steps, sit_out_below: plan.sitOutBelow, enter_at: plan.enterAt };
}

/** The question to ask, or what the form still lacks. */
export function questionOf(
  plan: Plan,
  rules: Rules,
  strategy: Strategy,
  most: number,
): Question | string {
  const { sessionRounds, seed } = plan;
  const bankroll = plan.betting === "planned" ? (plan.dollars ?? null) : plan.bankroll;
  const ramp = rampOf(plan, strategy.ramp);
  if (typeof ramp === "string") return ramp;
  if (bankroll === null) return "Give a bankroll.";
  if (sessionRounds === null) return "Give the length of a session.";
  return (
    seedProblem(seed) ?? {
      rules,
      rounds: Math.min(plan.rounds, most),
      strategy: { ...strategy, ramp },
      other_players: plan.otherPlayers,
      bankroll,
      session_rounds: sessionRounds,
      seed: seed.trim() ? Number(seed) : null,
    }
  );
}
