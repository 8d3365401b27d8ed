import { handAt, spotAt } from "../selectors";
import type { Hand, TableEvent, TableView } from "../types";

function emptyHand(stake: number): Hand {
  const undecided = { doubled: false, blackjack: false, bust: false, outcome: null, net: null };
  return { cards: [], total: 0, soft: false, stake, ...undecided };
}

function startRound(view: TableView, end: TableView): void {
  if (!end.round) return;
  view.round = {
    ...end.round,
    settled: false,
    dealer: { cards: [], total: 0, soft: false, blackjack: false, bust: false },
    spots: end.round.spots.map((spot) => ({
      ...spot,
      hands: [emptyHand(spot.bet)],
      insurance: 0,
      insurance_net: null,
    })),
  };
  for (const player of view.players) player.ready = false;
  if (view.me) {
    view.me.last_net = null;
    view.me.service.visit = null;
  }
}

function setBankroll(view: TableView, id: number, bankroll: number): void {
  for (const each of view.players) if (each.player === id) each.bankroll = bankroll;
  if (view.me?.player === id) view.bankroll = bankroll;
}

/** The table as an event begins: a card is in the air, and no total counts it yet. */
export function begun(before: TableView, event: TableEvent, end: TableView): TableView {
  const view: TableView = { ...structuredClone(before), turn: null, timer: null, phase: "playing" };
  const dealer = view.round?.dealer;
  const spot = "seat" in event ? spotAt(view, event.seat) : undefined;
  const hand = "hand" in event ? spot?.hands[event.hand] : undefined;
  switch (event.type) {
    case "round_started":
      startRound(view, end);
      break;
    case "staked":
      setBankroll(view, event.player, event.bankroll);
      // The opening bets are in the total already.
      if (view.me?.player === event.player && dealer?.cards.length)
        view.me.total_bet += event.amount;
      break;
    case "card_dealt":
      hand?.cards.push(event.card);
      view.shoe.dealt++;
      break;
    case "dealer_drew":
      dealer?.cards.push(event.card);
      view.shoe.dealt++;
      break;
    case "hole_turned":
      dealer?.cards.splice(1, 1, event.card);
      break;
    case "acted":
      if (hand && event.action === "double") hand.stake = handAt(end, event)?.stake ?? hand.stake;
      if (spot && event.action === "insure")
        spot.insurance = spotAt(end, spot.seat)?.insurance ?? 0;
      break;
    case "hand_split": {
      const { total, soft } = event;
      const halves = hand?.cards.map((card) => ({ ...hand, cards: [card], total, soft }));
      spot?.hands.splice(event.hand, 1, ...(halves ?? []));
      break;
    }
    case "insurance_settled":
      if (spot) spot.insurance_net = event.net;
      break;
    case "hand_settled":
      if (hand) Object.assign(hand, { outcome: event.outcome, net: event.net });
      break;
    case "player_paid":
      setBankroll(view, event.player, event.bankroll);
      if (view.me?.player === event.player) view.me.last_net = event.net;
      break;
  }
  return view;
}

/** The table once that event's card has landed. */
export function landed(before: TableView, event: TableEvent, end: TableView): TableView {
  if (!("total" in event)) return before;
  const view = structuredClone(before);
  const [hand, whole] =
    "seat" in event
      ? [handAt(view, event), handAt(end, event)]
      : [view.round?.dealer, end.round?.dealer];
  if (!hand) return before;
  Object.assign(hand, { total: event.total, soft: event.soft });
  if (whole?.cards.length === hand.cards.length && !hand.cards.some((card) => !card)) {
    Object.assign(hand, { bust: whole.bust, blackjack: whole.blackjack });
  }
  return view;
}
