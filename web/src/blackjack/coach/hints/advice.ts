import type { Strategy } from "../../../lab/strategy/declared";
import { api, dataOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { queryClient, UNCHANGING } from "../../../net/useAnswer";
import type { TableView } from "../../types";

export type Advice = Schema<"Advice">;
export type BetAdvice = Schema<"BetAdvice">;
type Question = Schema<"AdviceQuestion">;
type BetQuestion = Schema<"BetQuestion">;

/** What to ask the coach, when it is the viewer's own turn. */
export function questionIn(view: TableView, strategy: Strategy | null): Question | null {
  const { turn, me, settings } = view;
  return turn && turn.player === me?.player
    ? { decision: turn.decision, rules: settings.rules, strategy }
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

/**
 * What to ask between rounds, for a player who follows a ramp. Given the round that was then
 * dealt, it asks for a verdict on their bets.
 */
export function betQuestionIn(
  view: TableView,
  strategy: Strategy | null,
  dealt?: TableView["round"],
): BetQuestion | null {
  const { me, settings, shoe } = view;
  if (!strategy?.ramp || !me?.seats.length || view.phase !== "betting") return null;
  const away = view.players.filter(({ sitting_out }) => sitting_out).map(({ player }) => player);
  const boxes = dealt?.spots ?? view.boxes.filter(({ player }) => !away.includes(player));
  const mine = ({ player }: { player: number }) => player === me.player;
  return {
    rules: settings.rules,
    strategy: { ...strategy, indices: [] },
    bets: dealt ? dealt.spots.filter(mine).map(({ bet }) => bet) : [],
    opening: {
      unseen: shoe.unseen,
      min_bet: settings.min_bet,
      max_bet: settings.max_bet,
      bankroll: view.bankroll,
      other_boxes: boxes.filter((box) => !mine(box)).length,
      stayed: shoe.dealt > 0 && !!view.round?.spots.some(mine),
    },
  };
}

export function askAboutBet(question: BetQuestion): Promise<BetAdvice> {
  return dataOf(api.POST("/api/analysis/bet", { body: question }));
}
