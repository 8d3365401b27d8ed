import { useState } from "react";
import type { Schema } from "../../net/types";
import { type Answer, useAnswer } from "../../net/useAnswer";
import { decisionOf, useNight } from "../night";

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

/** The winners being chosen on this screen, and what the server would pay them. */
export function usePayout(): Payout {
  const { view, post } = useNight();
  const decision = decisionOf(view);
  const [chosen, setChosen] = useState({ decision, picks: [] as number[][] });
  if (chosen.decision !== decision) setChosen({ decision, picks: [] });
  const setPicks = (picks: number[][]) => setChosen({ decision, picks });

  // A tap on a side pot is set aside while it holds the winner of an earlier one.
  const picks: number[][] = [];
  const open: boolean[] = [];
  for (const [index, { seats }] of view.pots.entries()) {
    open.push(seats.length > 1 && !picks.flat().some((seat) => seats.includes(seat)));
    picks.push((open[index] && chosen.picks[index]) || []);
  }

  const asking = view.phase === "showdown" && view.may_award;
  const answer = useAnswer(asking ? `${decision} ${JSON.stringify(picks)}` : null, async () => ({
    decision,
    ...(await post<Schema<"PayoutPreview">>("/holdem/payout", { winners: picks })),
  }));
  const preview = {
    ...answer,
    value: answer.value?.decision === decision ? answer.value : undefined,
  };

  const takings = new Map<number, number>();
  for (const { seat, chips } of preview.value?.pots.flatMap((pot) => pot.shares) ?? []) {
    takings.set(seat, (takings.get(seat) ?? 0) + chips);
  }

  function toggle(pot: number, seat: number) {
    const flip = (seats: number[]) =>
      seats.includes(seat) ? seats.filter((each) => each !== seat) : [...seats, seat];
    setPicks(picks.map((seats, index) => (index === pot ? flip(seats) : seats)));
  }

  function toggleSeat(seat: number) {
    const pots = view.pots.flatMap(({ seats }, index) =>
      open[index] && seats.includes(seat) ? [index] : [],
    );
    const pot =
      pots.find((index) => picks[index]?.includes(seat)) ??
      pots.find((index) => picks[index]?.length === 0) ??
      pots.at(-1);
    if (pot !== undefined) toggle(pot, seat);
  }

  const isPicked = (seat: number) => picks.flat().includes(seat);
  return { picks, preview, takings, isPicked, setPicks, toggle, toggleSeat };
}
