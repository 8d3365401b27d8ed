import { useState } from "react";
import { useUpdates } from "../../../net/room";
import { showOnTable, useNight } from "../../night";

export interface AheadChoice {
  label: string;
  chosen: boolean;
  disabledReason: string | null;
  toggle: () => void;
}

/** What a player can settle before their turn: to give up, or to stay at today's price. */
export function useAhead(): { fold: AheadChoice; stay: AheadChoice } | null {
  const { view, me, send } = useNight();
  const { hand, phase: street, my_to_call: owed, acting_ahead: plan, folding_ahead } = view;
  if (!me || !view.may_fold_ahead) return null;
  if (street === "not_started" || street === "between_hands" || street === "showdown") return null;
  const at = { seat: me.seat, hand };
  const planTo = (action: NonNullable<typeof plan>) =>
    send({
      type: "act_ahead",
      ...at,
      street,
      to_call: owed,
      action: plan === action ? null : action,
    });

  const folding = folding_ahead || plan === "check_fold";
  const outright = folding_ahead || (owed > 0 && !folding);
  const free = owed === 0 && !folding_ahead;
  const stay = owed ? `Call ${showOnTable(view, owed)}` : "Check";
  const giveUp = free ? "Check/fold" : "Fold ahead";
  return {
    fold: {
      label: folding ? (free ? "Will check/fold" : "Will fold") : giveUp,
      chosen: folding,
      disabledReason: null,
      toggle: () =>
        outright ? send({ type: "fold_ahead", ...at, fold: !folding }) : planTo("check_fold"),
    },
    stay: {
      label: plan === "call" ? `Will ${stay.toLowerCase()}` : `${stay} ahead`,
      chosen: plan === "call",
      disabledReason: view.why_not_call_ahead,
      toggle: () => planTo("call"),
    },
  };
}

/** A line on what will happen at this player's turn, or on why it no longer will. */
export function usePlanInWords(): string | null {
  const { view } = useNight();
  const [cancelled, setCancelled] = useState<{ street: string; text: string }>();
  const street = `${view.hand} ${view.phase}`;
  useUpdates<"holdem">(({ view: next, events }) => {
    const acted = events.some((each) => each.type === "seat_acted" && each.seat === view.my_seat);
    if (acted || next.acting_ahead || next.folding_ahead) setCancelled(undefined);
    else if (view.acting_ahead === "call" && next.my_to_call > view.my_to_call) {
      const text = view.my_to_call ? "A raise cancelled your call." : "A bet cancelled your check.";
      setCancelled({ street, text });
    }
  });
  if (view.folding_ahead || (view.acting_ahead === "check_fold" && view.my_to_call > 0)) {
    return "You fold when your turn comes. Tap again to stay in.";
  }
  if (view.acting_ahead === "check_fold") return "You check if it is free, and fold to a bet.";
  if (view.acting_ahead === "call") {
    return view.my_to_call ? "You call, unless someone raises." : "You check, unless someone bets.";
  }
  return cancelled?.street === street ? cancelled.text : null;
}
