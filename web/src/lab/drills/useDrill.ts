import { useState } from "react";
import { profileToken } from "../../net/browserStorage";
import { api, bearer, dataOf, Refusal } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { announce } from "../../ui";
import type { Rules } from "../rules/rules";

export const KINDS = [
  { value: "hard", label: "Hard" },
  { value: "soft", label: "Soft" },
  { value: "pairs", label: "Pairs" },
  { value: "mistakes", label: "My mistakes" },
] as const;

export type Kind = (typeof KINDS)[number]["value"];
export type Drill = Schema<"Drill">;
export type Option = Schema<"ActionAdvice">;

export interface Score {
  answered: number;
  right: number;
  streak: number;
  longest: number;
}

/** Null when the player has no mistakes to practise. */
async function deal(kind: Kind, rules: Rules, turn: number): Promise<Drill | null> {
  if (kind !== "mistakes") {
    return dataOf(api.POST("/api/analysis/drill", { body: { kind, rules } }));
  }
  const headers = bearer(profileToken());
  return dataOf(api.POST("/api/profile/drill", { body: { turn }, headers })).catch((error) => {
    if (error instanceof Refusal && error.status === 404) return null;
    throw error;
  });
}

function scored({ answered, right, streak, longest }: Score, { mistake }: Option): Score {
  const run = mistake ? 0 : streak + 1;
  return {
    answered: answered + 1,
    right: mistake ? right : right + 1,
    streak: run,
    longest: Math.max(longest, run),
  };
}

export function useDrill(kind: Kind, rules: Rules) {
  const [turn, setTurn] = useState(0);
  const [choice, setChoice] = useState<{ drill: Drill; option: Option }>();
  const [score, setScore] = useState<Score>({ answered: 0, right: 0, streak: 0, longest: 0 });
  const answer = useAnswer(["drill", kind, rules, turn], () => deal(kind, rules, turn));
  const chosen = choice && choice.drill === answer.value ? choice.option : undefined;

  function choose(option: Option) {
    if (!answer.value || answer.loading || chosen) return;
    setChoice({ drill: answer.value, option });
    setScore(scored(score, option));
    announce(`${option.verdict} ${answer.value.advice.why}`);
  }

  function next() {
    if (chosen && !answer.loading) setTurn(turn + 1);
  }

  return { answer, chosen, score, choose, next };
}
