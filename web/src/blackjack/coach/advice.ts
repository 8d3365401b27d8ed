import { api, dataOf } from "../../net/http";
import type { Schema, View } from "../../net/types";
import { queryClient, UNCHANGING } from "../../net/useAnswer";

export type Advice = Schema<"Advice">;
type Question = Schema<"AdviceQuestion">;

/** What to ask the coach, when it is the viewer's own turn. */
export function questionIn(view: View<"blackjack">): Question | null {
  const { turn, me, settings } = view;
  return turn && turn.player === me?.player
    ? { decision: turn.decision, rules: settings.rules }
    : null;
}

/** One request serves both the hint and the verdict on what is then chosen. */
export function askCoach(question: Question): Promise<Advice> {
  return queryClient.fetchQuery({
    queryKey: ["advice", question],
    queryFn: () => dataOf(api.POST("/api/analysis/advice", { body: question })),
    ...UNCHANGING,
  });
}
