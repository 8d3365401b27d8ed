import { useState } from "react";
import { api, dataOf } from "../../net/http";
import { asProfile } from "../../net/routes/me";
import type { Lesson } from "../../net/routes/school";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { useToastedAttempt } from "../../net/useSubmission";
import { announce } from "../../ui";
import type { Rules } from "../rules/rules";
import { newSeed } from "./numbers";
import type { SchoolQuestion } from "./Question";

export interface Marked {
  mark: Schema<"Mark">;
  /** What becomes of the question. */
  note?: string;
}

export interface Asked {
  question: SchoolQuestion;
  send(answer: string): Promise<Marked>;
}

export interface Score {
  answered: number;
  right: number;
  streak: number;
  longest: number;
}

/** A question of a lesson, or of a drill under other rules. Its answer goes on the record. */
export async function askFrom(lesson: Lesson["id"], rules?: Rules): Promise<Asked> {
  const draw = { lesson, seed: newSeed(), rules };
  return {
    question: await dataOf(api.POST("/api/school/question", { body: draw })),
    async send(answer) {
      const request = { ...(await asProfile()), body: { draw, answer } };
      const mark = await dataOf(api.POST("/api/profile/school/answer", request));
      return { mark, note: mark.right ? undefined : "It will come back in My mistakes." };
    },
  };
}

function scored(score: Score, right: boolean): Score {
  const streak = right ? score.streak + 1 : 0;
  return {
    answered: score.answered + 1,
    right: score.right + Number(right),
    streak,
    longest: Math.max(score.longest, streak),
  };
}

/** One question after another. `key` names all that `ask` depends on. */
export function usePractice<T extends { asked: Asked | null }>(
  key: unknown,
  ask: () => Promise<T>,
) {
  const [turn, setTurn] = useState(0);
  const { run, busy: sending } = useToastedAttempt();
  const [latest, setLatest] = useState<Marked & { asked: Asked }>();
  const [score, setScore] = useState<Score>({ answered: 0, right: 0, streak: 0, longest: 0 });
  const answer = useAnswer(["practice", key, turn], ask);
  const asked = answer.value?.asked;
  const marked = latest?.asked === asked ? latest : undefined;
  const busy = sending || answer.loading;

  function say(said: string) {
    if (!asked || busy || marked) return;
    run(async () => {
      const result = await asked.send(said);
      setLatest({ ...result, asked });
      setScore(scored(score, result.mark.right));
      announce(`${result.mark.verdict} ${result.mark.why}`);
    });
  }

  const next = () => void (marked && !busy && setTurn(turn + 1));
  return { answer, session: { turn, marked, busy, score, say, next } };
}

export type Session = ReturnType<typeof usePractice>["session"];
