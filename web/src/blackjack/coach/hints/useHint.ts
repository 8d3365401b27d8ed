import { useEffect, useState } from "react";
import { ACTION_NAMES } from "../../../lab/advice/plays";
import type { Strategy } from "../../../lab/strategy/declared";
import { useSlow } from "../../../lab/useSlow";
import { useAnswer } from "../../../net/useAnswer";
import { announce } from "../../../ui";
import type { TableView } from "../../types";
import type { CoachMode } from "../preferences";
import {
  type Advice,
  askAboutBet,
  askCoach,
  type BetAdvice,
  betQuestionIn,
  questionIn,
} from "./advice";

type Given = { state: "given"; advice: Advice } | { state: "bet"; advice: BetAdvice };

export type Hint =
  | { state: "idle" }
  | { state: "offered"; ask: () => void }
  | { state: "waiting"; slow: boolean }
  | { state: "failed"; reason: string; ask: () => void }
  | Given;

function spoken({ state, advice }: Given): string {
  if (state === "bet") return `${advice.verdict} ${advice.why}`;
  return `${ACTION_NAMES[advice.play]}. ${advice.why} ${advice.deviation ?? ""}`;
}

/** The advice is fetched as the turn begins, so that it is there when it is asked for. */
export function useHint(view: TableView, mode: CoachMode, strategy: Strategy | null): Hint {
  const [play, bet] = [questionIn(view, strategy), betQuestionIn(view, strategy)];
  const question = mode === "off" ? null : (play ?? bet);
  const key = question && JSON.stringify([view.round?.number, question]);
  const answer = useAnswer<Given | null>(key ? ["hint", key] : null, async () => {
    if (play) return { state: "given", advice: await askCoach(play) };
    return bet && { state: "bet", advice: await askAboutBet(bet) };
  });
  const slow = useSlow(answer.loading);
  const [askedFor, setAskedFor] = useState<string | null>(null);
  const wanted = mode === "always" || askedFor === key;
  const given = wanted && !answer.loading ? answer.value : undefined;

  useEffect(() => {
    if (given) announce(`Coach: ${spoken(given)}`);
  }, [given]);

  function ask() {
    setAskedFor(key);
    if (answer.error) answer.retry();
  }

  if (!key) return { state: "idle" };
  if (!wanted) return { state: "offered", ask };
  if (answer.error) return { state: "failed", reason: answer.error, ask };
  return given ?? { state: "waiting", slow };
}
