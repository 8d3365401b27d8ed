import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import type { Answer } from "../../ui";
import { useNight } from "../night";
import {
  type Aim,
  afterTap,
  type Choice,
  NOTHING_CHOSEN,
  openContest,
  type Tap,
  undecided,
} from "./choosing";
import type { Part } from "./parts";

export interface Payout {
  preview: Answer<Schema<"PayoutPreview">>;
  /** By seat, what the preview pays. */
  takings: Map<number, number>;
  /** The parts that still need an answer. */
  waiting: Part[];
  /** The board or the half that taps now go to, and its part of each pot. */
  contest: number;
  parts: Part[];
  /** The pot whose winner is being asked for: the one aimed at, or else the first with none. */
  asked: number | undefined;
  isPicked(seat: number): boolean;
  /** Takes every part's winners from "Who wins?". */
  setPicks(picks: number[][]): void;
  /** Sends the next tap on a seat there, to split a pot or to take a winner back. */
  aimAt(aim: Aim): void;
  /** Null says that no low qualifies. */
  toggleSeat(seat: number | null): void;
}

interface Chosen extends Choice {
  decision: number;
  /** Taps on seats, which wait until the server has said which pots are still open. */
  taps: Tap[];
  aim?: Aim;
}

/** The winners being chosen on this screen, and what the server would pay them. */
export function usePayout(): Payout {
  const { view, code, asMember } = useNight();
  const decision = view.decision_version;
  const afresh: Chosen = { ...NOTHING_CHOSEN, decision, taps: [] };
  const [chosen, setChosen] = useState(afresh);
  if (chosen.decision !== decision) setChosen(afresh);

  const asking = view.phase === "showdown" && view.may_award;
  const question = asking ? ["payout", code, decision, chosen.picks] : null;
  const body = { winners: chosen.picks };
  const answer = useAnswer(question, async () => ({
    decision,
    ...(await dataOf(api.POST("/api/rooms/{code}/holdem/payout", { ...asMember, body }))),
  }));
  const preview = {
    ...answer,
    value: answer.value?.decision === decision ? answer.value : undefined,
  };
  const all = preview.value?.pots ?? [];
  const pots = view.pots.length || 1;

  const [tap, ...taps] = chosen.taps;
  if (tap && preview.value && !preview.loading) {
    setChosen({ ...chosen, ...afterTap(all, pots, chosen, tap), taps });
  }

  const contest = openContest(all, pots, chosen, chosen.aim);
  const waiting = undecided(all, chosen).flatMap((index) => all[index] ?? []);
  const parts = all.slice(contest * pots, (contest + 1) * pots);
  const firstWaiting = parts.findIndex((part) => waiting.includes(part));
  const picked = parts.flatMap(({ follows }, pot) =>
    follows ? [] : (chosen.picks[contest * pots + pot] ?? []),
  );

  return {
    ...{ preview, waiting, contest, parts },
    takings: new Map(preview.value?.totals.map(({ seat, chips }) => [seat, chips])),
    asked: chosen.aim?.pot ?? (firstWaiting < 0 ? undefined : firstWaiting),
    isPicked: (seat) => picked.includes(seat),
    setPicks: (picks) => {
      const noLow = picks.flatMap((seats, index) => (seats.length > 0 ? [] : [index]));
      setChosen({ ...afresh, picks, noLow });
    },
    aimAt: (aim) => setChosen((now) => ({ ...now, aim })),
    toggleSeat: (seat) =>
      setChosen(({ aim, ...now }) => ({ ...now, taps: [...now.taps, { seat, aim }] })),
  };
}
