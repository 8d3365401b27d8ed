import { totalText } from "../../lab/advice/words";
import { cardName, formatMoney } from "../../ui";
import { handAt, nameOf, ownTurn, spotAt } from "../selectors";
import type { Action, Outcome, TableEvent, TableView } from "../types";

export const ACTION_LABELS: Record<Action, string> = {
  insure: "takes insurance",
  decline_insurance: "declines insurance",
  decline_surrender: "plays on",
  hit: "hits",
  stand: "stands",
  double: "doubles",
  split: "splits",
  surrender: "surrenders",
};

const ENDINGS: Record<Outcome, string> = {
  blackjack: "has blackjack",
  win: "wins",
  push: "pushes",
  lose: "loses",
  bust: "busts",
  surrender: "surrendered",
};

function handName(view: TableView, { seat, hand }: { seat: number; hand: number }): string {
  const spot = spotAt(view, seat);
  const owner = spot?.player === view.me?.player ? "Your" : `${nameOf(view, spot?.player)}'s`;
  const which = spot && spot.hands.length > 1 ? ` ${hand + 1}` : "";
  const several = view.round?.spots.filter(({ player }) => player === spot?.player).length !== 1;
  return `${owner} hand${which}${several ? ` in seat ${seat}` : ""}`;
}

function cardAndTotal(view: TableView, card: string, hand: { total: number; soft: boolean }) {
  return view.settings.hide_totals ? cardName(card) : `${cardName(card)}, ${totalText(hand)}`;
}

/** What a screen reader hears of an event. `view` is the table after the whole update. */
export function narrate(event: TableEvent, view: TableView): string | undefined {
  const own = "player" in event && event.player === view.me?.player;
  const who = "player" in event ? nameOf(view, event.player) : "";
  switch (event.type) {
    case "seat_taken":
      return `${own ? "You take" : `${who} takes`} seat ${event.seat}.`;
    case "seat_left":
      return `${own ? "You leave" : `${who} leaves`} seat ${event.seat}.`;
    case "bet_placed":
      return `Seat ${event.seat} bets ${formatMoney(event.amount)}.`;
    case "player_ready":
      return own ? "You are ready." : `${who} is ready.`;
    case "card_dealt":
      return `${handName(view, event)}: ${cardAndTotal(view, event.card, event)}.`;
    case "dealer_drew":
      if (!event.card) return "Dealer takes a card face down.";
      return `Dealer: ${cardAndTotal(view, event.card, event)}.`;
    case "hole_turned":
      return `Dealer turns over the ${cardAndTotal(view, event.card, event)}.`;
    case "dealer_peeked":
      return event.blackjack ? "Dealer has blackjack." : "Dealer checks: no blackjack.";
    case "acted":
      return `${event.timed_out ? "Time is up. " : ""}${handName(view, event)} ${ACTION_LABELS[event.action]}.`;
    case "insurance_settled":
      return `Insurance in seat ${event.seat} ${event.net > 0 ? "pays" : "loses"} ${formatMoney(Math.abs(event.net))}.`;
    case "hand_settled":
      return `${handName(view, event)} ${ENDINGS[event.outcome]}.`;
    case "player_paid":
      return own
        ? `This round: ${formatMoney(event.net, { signed: true })}. You have ${formatMoney(event.bankroll)}.`
        : undefined;
    case "discards_shuffled":
      return "The shoe ran out, and the discards are shuffled.";
    case "shoe_retired":
      return `Shoe ${event.shoe.number} is retired, and a new one is shuffled.`;
    case "sat_out":
      return `${event.timed_out ? "Time ran out twice. " : ""}${own ? "You are" : `${who} is`} sitting out.`;
    case "bet_missed":
      return `${own ? "You" : who} did not bet in time.`;
    case "bought_in":
      return `${own ? "You buy" : `${who} buys`} in for ${formatMoney(event.amount)}.`;
    case "table_opened":
      return `The ${formatMoney(event.min_bet)} table is now open to you.`;
    case "started_over":
      return `Started over with ${formatMoney(view.bankroll)}.`;
    case "settings_changed":
      return "The table's settings have changed.";
    case "drink_served":
      return own && event.tip ? `You tip ${formatMoney(event.tip)}.` : undefined;
    default:
      return undefined;
  }
}

export function narrateTurn(view: TableView): string | undefined {
  const { turn } = view;
  const hand = turn && handAt(view, turn);
  if (!turn || !hand) return undefined;
  if (!ownTurn(view)) return `${nameOf(view, turn.player)}'s turn.`;
  if (turn.insurance_cost !== null) return `Insurance for ${formatMoney(turn.insurance_cost)}?`;
  const holding = view.settings.hide_totals ? hand.cards.map(cardName).join(", ") : totalText(hand);
  return `Your turn, with ${holding}: ${turn.actions.join(", ")}.`;
}
