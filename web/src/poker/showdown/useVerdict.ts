import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { useNight } from "../night";

export type Shown = Schema<"ShowdownQuestion">;

/** The hands named and ranked, and the pots that each would win. */
export function useVerdict(cards: Shown | null) {
  const { view, code, asMember } = useNight();
  const answer = useAnswer(cards && ["who wins", code, view.decision_version, cards], async () => {
    const verdict = await dataOf(api.POST("/api/analysis/showdown", { body: cards as Shown }));
    const body = { winners: [], ranking: verdict.ranking };
    const payout = await dataOf(api.POST("/api/rooms/{code}/holdem/payout", { ...asMember, body }));
    return { ...verdict, ...payout };
  });
  const verdict = answer.loading ? undefined : answer.value;
  const winnings = (seat: number) =>
    (verdict?.pots ?? [])
      .filter(({ winners }) => winners.includes(seat))
      .map(
        ({ label, winners }) => `${winners.length > 1 ? "Splits" : "Wins"} ${label.toLowerCase()}`,
      );
  return { verdict, winnings, error: answer.error };
}
