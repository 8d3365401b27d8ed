import { totalText } from "../../lab/advice/words";
import { formatMoney } from "../../ui";
import type { Scene } from "../playback/beats";
import { ACTION_LABELS } from "../playback/narrate";
import {
  handAt,
  hasOtherPlayers,
  isLookingOn,
  nameOf,
  ownSpots,
  ownTurn,
  playerOf,
  showsTotals,
  spotAt,
} from "../selectors";
import type { Round, TableView } from "../types";
import { othersLapse, ownLapse } from "./lapses";

/** The two lines over the controls. */
export interface Status {
  headline: string;
  note?: string;
  tone?: "good" | "bad";
}

function verdict(net: number): Status {
  if (net > 0) return { headline: `You win ${formatMoney(net)}`, tone: "good" };
  if (net < 0) return { headline: `You lose ${formatMoney(-net)}`, tone: "bad" };
  return { headline: "You break even" };
}

function reason(view: TableView, round: Round): string {
  const { dealer, hole_card, blackjack_pays, charlie } = round;
  const spots = ownSpots(view);
  const [hand, ...more] = spots.flatMap((spot) => spot.hands);
  if (dealer.blackjack) {
    if (spots.some((spot) => spot.insurance)) return "Dealer has blackjack, so insurance pays.";
    if (hand?.blackjack && !more.length) return "You and the dealer both have blackjack.";
    if (hand?.outcome === "surrender" && !more.length)
      return "Dealer has blackjack, but you surrendered in time.";
    if (!hole_card && round.original_bets_only)
      return "Dealer has blackjack, which takes only the first bet.";
    return hole_card
      ? "Dealer has blackjack, which ends the round at once."
      : "Dealer has blackjack, which takes every bet.";
  }
  if (hand && !more.length) {
    if (hand.outcome === "blackjack")
      return `Blackjack pays ${blackjack_pays.replace(":", " to ")}.`;
    if (hand.outcome === "bust") return `You bust with ${hand.total}.`;
    if (hand.outcome === "surrender") return "You surrendered, and keep half your bet.";
    if (hand.outcome === "push") return `A push: you and the dealer both have ${hand.total}.`;
    if (hand.cards.length === charlie) return `A Charlie: ${charlie} cards without busting win.`;
    if (!dealer.bust) return `Your ${hand.total} against the dealer's ${dealer.total}.`;
  }
  return `Dealer ${dealer.bust ? "busts with" : "has"} ${dealer.total}.`;
}

/** Lost insurance is part of the result, and no hand on the felt shows it. */
function lostInsurance(view: TableView): string | false {
  const net = ownSpots(view).reduce((sum, spot) => sum + (spot.insurance_net ?? 0), 0);
  return net < 0 && `Insurance lost ${formatMoney(-net)}.`;
}

const sentences = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(" ");

function awaited(view: TableView, players: number[]): string {
  const names = players.map((id) => (id === view.me?.player ? "you" : nameOf(view, id)));
  return names.length > 2 ? `${names.length} players` : names.join(" and ");
}

function betweenRounds(view: TableView): Status {
  const { me, round, shoe } = view;
  const player = playerOf(view, me?.player);
  const waiting = view.timer ? `Waiting for ${awaited(view, view.timer.awaited)}.` : undefined;
  if (!me?.seats.length) return { headline: "Place your bets", note: waiting ?? othersLapse(view) };
  if (player?.ready) return { headline: "You are ready", note: waiting };
  if (player?.sitting_out) {
    return {
      headline: "You are sitting out",
      note: isLookingOn(view)
        ? sentences(ownLapse(player), "The others play on.")
        : (view.why_not_deal ?? sentences(ownLapse(player), "New Game deals you back in.")),
    };
  }
  const lapse = ownLapse(player) ?? othersLapse(view);
  const staked = view.career?.broke && "It happens. The house will stake you.";
  const urgent =
    (staked || view.why_not_deal) ?? (sentences(ownLapse(player), waiting) || undefined);
  if (!round || me.last_net === null) {
    const how = hasOtherPlayers(view)
      ? "New Game says that you are ready."
      : "Add chips or type a bet, then New Game.";
    return { headline: "Place your bet", note: urgent ?? lapse ?? how };
  }
  const shuffled =
    round.shoe !== shoe.number && !view.settings.rules.continuous_shuffle && "A new shoe is in.";
  const why = sentences(reason(view, round), lapse ?? (lostInsurance(view) || shuffled));
  // A dealer's blackjack is always explained, since nothing else says why no move was offered.
  const note = urgent && round.dealer.blackjack ? `Dealer has blackjack. ${urgent}` : urgent;
  return { ...verdict(me.last_net), note: note ?? why };
}

export function statusOf({ view, focus, gesture, chose }: Scene): Status {
  if (view.phase === "betting") return betweenRounds(view);
  const { turn } = view;
  const lapse = ownLapse(playerOf(view, view.me?.player)) ?? othersLapse(view);
  if (turn && !ownTurn(view)) {
    const doing = view.phase === "playing" ? "is playing" : `is offered ${view.phase}`;
    return { headline: `${nameOf(view, turn.player)} ${doing}`, note: lapse };
  }
  if (chose && focus) {
    const name = playerOf(view, spotAt(view, focus.seat)?.player)?.name;
    return { headline: `${name} ${ACTION_LABELS[chose]}`, note: "Computer player" };
  }
  const own = gesture === "sweep" ? [] : ownSpots(view);
  const at = turn ?? focus ?? (own[0] && { seat: own[0].seat, hand: 0 });
  const hand = at && own.some(({ seat }) => seat === at.seat) ? handAt(view, at) : undefined;
  const unsaid = turn ? "Your turn" : "Dealing";
  const headline = hand?.total && showsTotals(view) ? `Total: ${totalText(hand)}` : unsaid;
  if (view.phase === "insurance")
    return { headline, note: "Dealer shows an ace. Insure against blackjack?" };
  if (view.phase === "surrender")
    return { headline, note: "Give up half your bet before the dealer peeks?" };
  if (gesture === "peek") return { headline, note: "Dealer checks for blackjack." };
  if (gesture === "shuffle") return { headline, note: "The shoe ran out: shuffling the discards." };
  const hands = (turn && spotAt(view, turn.seat)?.hands.length) ?? 0;
  const place = turn && [
    own.length > 1 && `Seat ${turn.seat}`,
    hands > 1 && `Hand ${turn.hand + 1} of ${hands}`,
  ];
  return { headline, note: [...(place ?? []), lapse].filter(Boolean).join(" · ") };
}
