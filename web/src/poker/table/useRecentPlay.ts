import { useState } from "react";
import { useUpdates } from "../../net/room";
import type { Schema } from "../../net/types";
import { showOnTable, useNight } from "../night";
import type { Flight } from "./Oval";

const ACTION_LABELS: Partial<Record<Schema<"SeatActed">["deed"], string>> = {
  check: "Checked",
  call: "Called",
  bet: "Bet",
  raise: "Raised",
  complete: "Completed",
  bring_in: "Bring-in",
};

interface RecentPlay {
  /** By player: what they last did on this street. */
  lastActions: Record<number, string>;
  /** By player: what the hand just finished paid them. */
  wins: Record<number, string>;
  flights: Flight[];
}

const NOTHING: RecentPlay = { lastActions: {}, wins: {}, flights: [] };

/** Trimmings that only events can tell. The table is complete without them. */
export function useRecentPlay(): RecentPlay {
  const { view } = useNight();
  const [recent, setRecent] = useState(NOTHING);

  useUpdates<"holdem">(({ view: next, events }) => {
    if (next.decision_version === view.decision_version) return;
    const forget = events.length === 0 || events.some(({ type }) => type === "step_undone");
    if (forget) return setRecent(NOTHING);

    const playerAt = (seat: number) => view.seats.find((each) => each.seat === seat)?.player ?? -1;
    const bets = new Map(view.seats.map(({ seat, bet }) => [seat, bet]));
    const takings = new Map<number, number>();
    const lastActions: RecentPlay["lastActions"] = {};
    for (const event of events) {
      // After "Pay & deal", the new blinds stay where they are.
      if (event.type === "hand_started" && takings.size > 0) break;
      if (event.type === "seat_acted") {
        bets.set(event.seat, event.bet);
        lastActions[playerAt(event.seat)] = ACTION_LABELS[event.deed] ?? "";
      } else if (event.type === "pot_awarded") {
        for (const { seat, chips } of event.shares) {
          takings.set(seat, (takings.get(seat) ?? 0) + chips);
        }
      }
    }
    const fly = (amounts: Map<number, number>, to: Flight["to"]) =>
      [...amounts]
        .filter(([, chips]) => chips > 0)
        .map(([seat, chips]) => ({ id: `${next.version} ${to} ${seat}`, seat, chips, to }));
    const swept = events.some(({ type }) => type === "street_began" || type === "pot_awarded");
    const wins = [...takings].map(([seat, chips]) => [
      playerAt(seat),
      `Wins ${showOnTable(view, chips)}`,
    ]);
    setRecent((before) => ({
      lastActions: next.phase === view.phase ? { ...before.lastActions, ...lastActions } : {},
      wins: Object.fromEntries(wins),
      flights: swept ? [...fly(bets, "pot"), ...fly(takings, "winner")] : [],
    }));
  });
  return recent;
}
