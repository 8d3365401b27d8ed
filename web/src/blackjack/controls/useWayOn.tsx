import { HandCoins, type LucideIcon, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useRoom } from "../../net/room";
import { Button, formatMoney } from "../../ui";
import { useTable } from "../context";
import type { Me } from "../types";

function way(label: string, act: () => void, icon?: LucideIcon) {
  return (
    <Button variant="primary" size="large" className="bj-way-on" icon={icon} onClick={act}>
      {label}
    </Button>
  );
}

/** What to offer when the bankroll does not cover the bets, if it does not. */
export function useWayOn(me: Me): ReactNode {
  const { view, decide, leave } = useTable();
  const { send } = useRoom<"blackjack">();
  const { career, bankroll, settings } = view;
  const cash = formatMoney(settings.starting_cash);
  const buyIn = () => decide({ type: "buy_in" });
  if (career?.broke) return way(`Take a ${cash} stake`, buyIn, HandCoins);
  if (me.may_buy_in && me.may_start_over)
    return way("Start over", () => decide({ type: "start_over" }), RotateCcw);
  if (me.may_buy_in) return way(`Buy in again for ${cash}`, buyIn, RotateCcw);
  const lowest = career?.tables[0];
  if (career && lowest && bankroll < settings.min_bet) {
    return way(`Move to the ${formatMoney(lowest.min_bet)} table`, () =>
      decide({ type: "move_table", casino: career.casino, min_bet: lowest.min_bet }),
    );
  }
  if (me.affordable_bet !== null) {
    const amount = Math.min(me.affordable_bet, me.highest_bet);
    return way(`Bet ${formatMoney(amount)}${me.seats.length > 1 ? " a seat" : ""} instead`, () => {
      for (const seat of me.seats) send({ type: "bet", seat, amount });
    });
  }
  if (me.total_bet <= bankroll) return null;
  return way("Leave a seat", () => leave(me.seats.at(-1)));
}
