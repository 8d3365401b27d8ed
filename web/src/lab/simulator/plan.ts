import type { Schema } from "../../net/types";
import type { Rules } from "../rules/rules";

/** The page always gives these, which a request may leave out. */
export type Question = Schema<"SimulationQuestion"> & {
  rules: Schema<"Rules">;
  rounds: number;
  spread: number[];
};

/** The simulator's form. A null is a field that holds no usable number. */
export interface Plan {
  rounds: number;
  counting: boolean;
  spread: (number | null)[];
  bankroll: number | null;
  sessionRounds: number | null;
  seed: string;
}

export const FIRST_PLAN: Plan = {
  rounds: 10_000_000,
  counting: false,
  spread: [1, 2, 4, 6, 8, 12],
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

/** The question to ask, or what the form still lacks. */
export function questionOf(plan: Plan, rules: Rules, most: number): Question | string {
  const { bankroll, sessionRounds, seed } = plan;
  const spread = plan.counting ? plan.spread : [1];
  if (!spread.every((bet) => bet !== null)) return "Give a bet of 1 to 100 for every true count.";
  if (bankroll === null) return "Give a bankroll.";
  if (sessionRounds === null) return "Give the length of a session.";
  return (
    seedProblem(seed) ?? {
      rules,
      rounds: Math.min(plan.rounds, most),
      spread,
      bankroll,
      session_rounds: sessionRounds,
      seed: seed.trim() ? Number(seed) : null,
    }
  );
}
