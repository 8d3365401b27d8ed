import { post } from "../../net/http";
import type { Schema, View } from "../../net/types";

export type Advice = Schema<"Advice">;
type Question = Schema<"AdviceQuestion">;

const KEPT = 8;
const asked = new Map<string, Promise<Advice>>();

/** What to ask the coach, when it is the viewer's own turn. */
export function questionIn(view: View<"blackjack">): Question | null {
  const { turn, me, settings } = view;
  return turn && turn.player === me?.player
    ? { decision: turn.decision, rules: settings.rules }
    : null;
}

/** One request serves both the hint and the verdict on what is then chosen. */
export function askCoach(question: Question): Promise<Advice> {
  const key = JSON.stringify(question);
  const known = asked.get(key);
  if (known) return known;
  const answer = post<Advice>("/api/analysis/advice", question);
  answer.catch(() => asked.delete(key));
  asked.set(key, answer);
  for (const old of [...asked.keys()].slice(0, -KEPT)) asked.delete(old);
  return answer;
}
