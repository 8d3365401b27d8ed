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
  isPicked(seat: number): boolean;
  setPicks(picks: number[][]): void;
  toggle(pot: number, seat: number): void;
  /** A tap on the table names no pot, so it goes to the first that still needs a winner. */
  toggleSeat(seat: number): void;
}

interface Chosen {
  decision: number;
  picks: number[][];
  /** Taps on the table, which wait until the server has said which pots are still open. */
  taps: number[];
}

function toggled(picks: number[][], pot: number, seat: number): number[][] {
  const flip = (seats: number[]) =>
    seats.includes(seat) ? seats.filter((each) => each !== seat) : [...seats, seat];
  return picks.map((seats, index) => (index === pot ? flip(seats) : seats));
}

function tapped(pots: Schema<"PotPayout">[], picks: number[][], seat: number): number[][] {
  const open = pots.flatMap(({ seats, follows }, index) =>
    !follows && seats.includes(seat) ? [index] : [],
  );
  const pot =
    open.find((index) => picks[index]?.includes(seat)) ??
    open.find((index) => picks[index]?.length === 0) ??
    open.pop();
  return pot === undefined ? picks : toggled(picks, pot, seat);
}

/** The winners being chosen on this screen, and what the server would pay them. */
export function usePayout(): Payout {
  const { view, code, asMember } = useNight();
  const decision = view.decision_version;
  const [chosen, setChosen] = useState<Chosen>({ decision, picks: [], taps: [] });
  const setPicks = (picks: number[][], taps: number[] = []) => setChosen({ decision, picks, taps });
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

  const [tap, ...later] = chosen.taps;
  if (tap !== undefined && pots && !preview.loading) setPicks(tapped(pots, picks, tap), later);

  const takings = new Map<number, number>();
  for (const { seat, chips } of pots?.flatMap((pot) => pot.shares) ?? []) {
    takings.set(seat, (takings.get(seat) ?? 0) + chips);
  }

  return {
    picks,
    preview,
    takings,
    isPicked: (seat) => picks.flat().includes(seat),
    setPicks,
    toggle: (pot, seat) => setPicks(toggled(picks, pot, seat), chosen.taps),
    toggleSeat: (seat) => setChosen((now) => ({ ...now, taps: [...now.taps, seat] })),
  };
}
