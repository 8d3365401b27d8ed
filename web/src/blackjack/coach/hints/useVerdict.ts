import { useRef, useState } from "react";
import { ACTION_NAMES, type Action } from "../../../lab/advice/plays";
import type { Strategy } from "../../../lab/strategy/declared";
import { useRoom, useUpdates } from "../../../net/room";
import { announce, formatMoney } from "../../../ui";
import {
  type Advice,
  askAboutBet,
  askCoach,
  type BetAdvice,
  betQuestionIn,
  questionIn,
} from "./advice";

export interface Verdict {
  mistake: boolean;
  situation: string;
  /** A few words, which name the right play: "Should hit (−$0.32)". */
  headline: string;
  sentence: string;
  why: string;
}

function onPlay(advice: Advice, action: Action): Verdict | undefined {
  const chosen = advice.options.find((option) => option.action === action);
  if (!chosen) return undefined;
  const { mistake, cost, verdict } = chosen;
  const did = ACTION_NAMES[action];
  const right =
    advice.play === "decline_insurance" ? "not insure" : ACTION_NAMES[advice.play].toLowerCase();
  const bettered = action === advice.play && advice.deviation;
  const costing = cost ? ` (${formatMoney(-cost)})` : "";
  const headline = mistake
    ? `Should ${right}${costing}`
    : `${did} ${bettered ? "was by the book" : "was right"}`;
  return { mistake, situation: advice.situation, headline, sentence: verdict, why: advice.why };
}

function onBet({ mistake, situation, play, verdict, why }: BetAdvice): Verdict {
  const headline = mistake ? `Should ${play.toLowerCase()}` : "Your bet was fine";
  return { mistake, situation, headline, sentence: verdict, why };
}

/**
 * The verdict to show: the latest mistake, or else the latest choice. It lasts until the next
 * deal. It follows the room's own views, since the drawn one lags while cards are in the air.
 */
export function useVerdict(enabled: boolean, strategy: Strategy | null): Verdict | undefined {
  const { view } = useRoom<"blackjack">();
  const offered = useRef(view);
  /** Each has the room's version when its choice was offered. */
  const [verdicts, setVerdicts] = useState<(Verdict & { version: number })[]>([]);

  useUpdates<"blackjack">(({ view: next, events }) => {
    const before = offered.current;
    offered.current = next;
    function add(verdict?: Verdict) {
      if (!verdict) return;
      const dated = { ...verdict, version: before.version };
      setVerdicts((others) => [...others, dated].sort((a, b) => a.version - b.version));
      if (verdict.mistake) announce(`Coach: ${verdict.sentence}`);
    }
    // The server keeps the choice, so the review grades it all the same.
    const unanswered = () => {};

    const dealt = events.some(({ type }) => type === "round_started");
    if (dealt || events.some(({ type }) => type === "started_over")) setVerdicts([]);
    if (!enabled) return;
    const bet = dealt ? betQuestionIn(before, strategy, next.round) : null;
    if (bet?.bets?.length) askAboutBet(bet).then(onBet).then(add, unanswered);

    const question = questionIn(before, strategy);
    const acted = events.find((event) => event.type === "acted");
    if (!question || !acted || acted.timed_out) return;
    if (acted.seat !== before.turn?.seat || acted.hand !== before.turn.hand) return;
    askCoach(question).then((advice) => add(onPlay(advice, acted.action)), unanswered);
  });

  if (!enabled) return undefined;
  return verdicts.findLast(({ mistake }) => mistake) ?? verdicts.at(-1);
}
