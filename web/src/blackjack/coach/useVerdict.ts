import { useRef, useState } from "react";
import { ACTION_NAMES } from "../../lab/advice/plays";
import { costInWords } from "../../lab/advice/words";
import { useRoom, useUpdates } from "../../net/room";
import type { Schema } from "../../net/types";
import { announce } from "../../ui";
import { askCoach, questionIn } from "./advice";

export interface Verdict {
  /** The room's version when the choice was offered. */
  version: number;
  situation: string;
  chosen: Schema<"ActionAdvice">;
  why: string;
}

/** "Double cost $0.32". */
export function costOf({ chosen }: Verdict): string {
  return `${ACTION_NAMES[chosen.action]} cost ${costInWords(chosen.cost)}`;
}

/**
 * The verdict to show: the latest mistake, or else the latest choice. It lasts until the next
 * deal. It follows the room's own views, since the drawn one lags while cards are in the air.
 */
export function useVerdict(enabled: boolean): Verdict | undefined {
  const { view } = useRoom<"blackjack">();
  const offered = useRef(view);
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);

  useUpdates<"blackjack">(({ view: next, events }) => {
    const before = offered.current;
    offered.current = next;
    if (events.some(({ type }) => type === "round_started" || type === "started_over")) {
      setVerdicts([]);
    }
    const question = questionIn(before);
    const acted = events.find((event) => event.type === "acted");
    if (!enabled || !question || !acted || acted.timed_out) return;
    if (acted.seat !== before.turn?.seat || acted.hand !== before.turn.hand) return;
    askCoach(question).then(
      ({ options, situation, why }) => {
        const chosen = options.find(({ action }) => action === acted.action);
        if (!chosen) return;
        const verdict = { version: before.version, situation, chosen, why };
        setVerdicts((others) => [...others, verdict].sort((a, b) => a.version - b.version));
        if (chosen.mistake) announce(`Coach: ${chosen.verdict}`);
      },
      // The server keeps the choice, so the review grades it all the same.
      () => {},
    );
  });

  if (!enabled) return undefined;
  return verdicts.findLast(({ chosen }) => chosen.mistake) ?? verdicts.at(-1);
}
