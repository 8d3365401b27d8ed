import { useEffect, useState } from "react";
import { ACTION_NAMES } from "../../lab/advice/plays";
import { useSlow } from "../../lab/useSlow";
import type { View } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { announce } from "../../ui";
import { type Advice, askCoach, questionIn } from "./advice";
import type { CoachMode } from "./preferences";

export type Hint =
  | { state: "idle" }
  | { state: "offered"; ask: () => void }
  | { state: "waiting"; slow: boolean }
  | { state: "failed"; reason: string; ask: () => void }
  | { state: "given"; advice: Advice };

/** The advice is fetched as the turn begins, so that it is there when it is asked for. */
export function useHint(view: View<"blackjack">, mode: CoachMode): Hint {
  const question = mode === "off" ? null : questionIn(view);
  const key = question && JSON.stringify([view.round?.number, question]);
  const answer = useAnswer(key ? ["hint", key] : null, async () => question && askCoach(question));
  const slow = useSlow(answer.loading);
  const [askedFor, setAskedFor] = useState<string | null>(null);
  const wanted = mode === "always" || askedFor === key;
  const advice = wanted && !answer.loading ? answer.value : undefined;

  useEffect(() => {
    if (!advice) return;
    announce(`Coach: ${ACTION_NAMES[advice.basic]}. ${advice.why} ${advice.deviation ?? ""}`);
  }, [advice]);

  function ask() {
    setAskedFor(key);
    if (answer.error) answer.retry();
  }

  if (!key) return { state: "idle" };
  if (!wanted) return { state: "offered", ask };
  if (answer.error) return { state: "failed", reason: answer.error, ask };
  return advice ? { state: "given", advice } : { state: "waiting", slow };
}
