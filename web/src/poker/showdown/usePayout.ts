import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import type { Answer } from "../../ui";
import { useNight } from "../night";

export interface Payout {
  /** The winners tapped for each pot. */
  picks: number[][];
  preview: Answer<Schema<"PayoutPreview">>;
  /** By seat, what the preview pays. */
  takings: Map<number, number>;
  /** The pot whose winner is being asked for: the one aimed at, or else the first with none. */
  asked: number | undefined;
  isPicked(seat: number): boolean;
  setPicks(picks: number[][]): void;
  /** Sends the next tap on a seat to this pot, to split it or to take a winner back. */
  aimAt(pot: number): void;
  toggleSeat(seat: number): void;
}

interface Chosen {
  decision: number;
  picks: number[][];
  /** Taps on seats, which wait until the server has said which pots are still open. */
  taps: { seat: number; aim?: number }[];
  aim?: number;
}

function tapped(pots: Schema<"PotPayout">[], picks: number[][], seat: number, aim?: number) {
  const open = pots.flatMap(({ seats, follows }, index) =>
    !follows && seats.includes(seat) ? [index] : [],
  );
  const pot =
    open.find((index) => index === aim) ??
    open.find((index) => picks[index]?.includes(seat)) ??
    open.find((index) => picks[index]?.length === 0) ??
    open.pop();
  const flip = (seats: number[]) =>
    seats.includes(seat) ? seats.filter((each) => each !== seat) : [...seats, seat];
  return picks.map((seats, index) => (index === pot ? flip(seats) : seats));
}

/** The winners being chosen on this screen, and what the server would pay them. */
export function usePayout(): Payout {
  const { view, code, asMember } = useNight();
  const decision = view.decision_version;
  const [chosen, setChosen] = useState<Chosen>({ decision, picks: [], taps: [] });
  const setPicks = (picks: number[][]) => setChosen({ decision, picks, taps: [] });
  if (chosen.decision !== decision) setPicks([]);

  const asking = view.phase === "showdown" && view.may_award;
  const question = asking ? ["payout", code, decision, chosen.picks] : null;
  const body = { winners: chosen.picks, ranking: [] };
  const answer = useAnswer(question, async () => ({
    decision,
    ...(await dataOf(api.POST("/api/rooms/{code}/holdem/payout", { ...asMember, body }))),
  }));
  const preview = {
    ...answer,
    value: answer.value?.decision === decision ? answer.value : undefined,
  };
  const pots = preview.value?.pots;
  const picks = view.pots.map((_, index) => (!pots?.[index]?.follows && chosen.picks[index]) || []);

  const [tap, ...taps] = chosen.taps;
  if (tap && pots && !preview.loading) {
    setChosen({ ...chosen, picks: tapped(pots, picks, tap.seat, tap.aim), taps });
  }

  const takings = new Map<number, number>();
  for (const { seat, chips } of pots?.flatMap((pot) => pot.shares) ?? []) {
    takings.set(seat, (takings.get(seat) ?? 0) + chips);
  }
  const undecided = pots?.findIndex(({ winners }) => winners.length === 0) ?? -1;

  return {
    picks,
    preview,
    takings,
    asked: chosen.aim ?? (undecided < 0 ? undefined : undecided),
    isPicked: (seat) => picks.flat().includes(seat),
    setPicks,
    aimAt: (aim) => setChosen((now) => ({ ...now, aim })),
    toggleSeat: (seat) =>
      setChosen(({ aim, ...now }) => ({ ...now, taps: [...now.taps, { seat, aim }] })),
  };
}
