import type { Update } from "../../net/connection";
import type { Sound } from "../../ui";
import { hasOtherPlayers, isComputer, ownSpots, ownTurn, spotAt } from "../selectors";
import type { Action, TableEvent, TableView } from "../types";
import { narrate, narrateTurn } from "./narrate";
import { begun, landed } from "./replay";

export interface Scene {
  view: TableView;
  /** Cards are on their way, so there is nothing to decide yet. */
  moving: boolean;
  gesture?: "sweep" | "peek" | "shuffle" | "pay";
  /** The hand whose turn it is, or that last had one. */
  focus?: { seat: number; hand: number };
  /** What the computer player who holds that hand has just chosen. */
  chose?: Action;
}

export interface Beat extends Scene {
  /** Milliseconds until the next beat. */
  hold: number;
  sound?: Sound;
  says?: string;
}

const FLIGHT_MS = 300;
const WHOLE_DEAL_MS = 2600;
const PAYOUT_MS = 1350;
const COMPUTER_THINKS_MS = 550;

/** How long each pace takes, beside the normal one. */
export const SLOWNESS = { slow: 1.8, normal: 1, fast: 0.6 };

type Timing = Pick<Beat, "hold" | "sound" | "gesture"> & { rest?: number };

/** `hold` lasts until the event's card lands, and `rest` is the pause after that. */
function timingOf(event: TableEvent, end: TableView, dealing: boolean): Timing | undefined {
  const cards = 2 * (end.round?.spots.length ?? 0) + 2;
  const pace = dealing ? Math.min(FLIGHT_MS, WHOLE_DEAL_MS / cards) : FLIGHT_MS;
  switch (event.type) {
    case "round_started":
      return { hold: 140, sound: "chip" };
    case "staked":
      return dealing ? { hold: 0 } : { hold: 220, sound: "chip" };
    case "card_dealt":
      return { hold: pace, sound: "card" };
    case "dealer_drew":
      return { hold: pace, sound: "card", rest: dealing ? 0 : 320 };
    case "hole_turned":
      return { hold: 380, sound: "flip", rest: 260 };
    case "dealer_peeked":
      return { hold: 650, gesture: "peek" };
    case "hand_split":
      return { hold: 380, sound: "card" };
    case "discards_shuffled":
      return { hold: 1800, sound: "shuffle", gesture: "shuffle" };
    case "player_paid":
      return { hold: 0, sound: event.player === end.me?.player ? resultSound(end) : undefined };
    case "acted":
    case "hand_settled":
    case "insurance_settled":
      return { hold: 0 };
    default:
      return undefined;
  }
}

function resultSound(view: TableView): Sound {
  const hands = ownSpots(view).flatMap((spot) => spot.hands);
  if (hands.some((hand) => hand.outcome === "blackjack")) return "blackjack";
  return (view.me?.last_net ?? 0) > 0 ? "win" : "chips";
}

const SOUNDS: Partial<Record<TableEvent["type"], Sound>> = {
  bet_placed: "chip",
  seat_taken: "chip",
  bought_in: "chips",
  shoe_retired: "shuffle",
};

/** The result has its moment before a waitress comes. Play can go on already. */
function paying(paid: TableView, end: TableView): TableView {
  const me = end.me && paid.me ? { ...end.me, service: paid.me.service } : end.me;
  return { ...end, me, bankroll: paid.bankroll, players: paid.players };
}

/** What there is to announce. Unlike `decision_version`, it holds while others answer insurance. */
function promptOf({ round, turn, phase }: TableView): string {
  const at = turn && [turn.seat, turn.hand, turn.decision.hands, ...turn.decision.cards];
  return [round?.number, phase, at].join(" ");
}

/** The steps from the table as it stands to an update's view, which is always the last. */
export function beatsOf(from: Scene, { view: end, events }: Update<"blackjack">): Beat[] {
  const beats: Beat[] = [];
  let dealing = events.some((event) => event.type === "round_started");
  let { view, focus } = from;
  let chose: Action | undefined;
  const add = ({ hold = 0, ...beat }: Partial<Beat>) => {
    // Chips take as long to travel at any pace.
    const slowness = beat.gesture === "pay" ? 1 : SLOWNESS[end.settings.pace];
    beats.push({ view, focus, chose, moving: true, hold: hold * slowness, ...beat });
  };

  const lastPaid = events.findLast((event) => event.type === "player_paid");

  for (const event of events) {
    // Computer players' moves, and so the whole round, can come in the same update as the deal.
    if (event.type === "acted" || event.type === "hole_turned") dealing = false;
    const says = narrate(event, end);
    const timing = timingOf(event, end, dealing);
    if (!timing) {
      add({ says, sound: SOUNDS[event.type] });
      continue;
    }
    if (event.type === "round_started") {
      const old = view.round;
      view = { ...begun(view, event, end), round: old };
      if (old) add({ gesture: "sweep", hold: 260 });
      focus = undefined;
    }
    if (!dealing && (event.type === "acted" || event.type === "card_dealt")) {
      focus = { seat: event.seat, hand: event.hand };
    }
    if (event.type === "acted") {
      chose = isComputer(end, spotAt(end, event.seat)?.player) ? event.action : undefined;
      if (chose) add({ hold: COMPUTER_THINKS_MS / (chose === "decline_insurance" ? 2 : 1) });
    }
    if (event.type === "hole_turned" || event.type === "dealer_drew") chose = undefined;
    // The dealer waits a moment before turning over, so that the last card can be read.
    if (event.type === "hole_turned") add({ hold: 240 });
    view = begun(view, event, end);
    add({ ...timing, says });
    view = landed(view, event, end);
    add({ hold: timing.rest ?? 0 });
    if (event === lastPaid) {
      add({ view: paying(view, end), moving: false, gesture: "pay", hold: PAYOUT_MS });
    }
  }

  const asks = promptOf(end) !== promptOf(from.view);
  const comesRound = asks && ownTurn(end) && !ownTurn(from.view) && hasOtherPlayers(end);
  add({
    view: end,
    moving: false,
    chose: undefined,
    focus: end.turn ? { seat: end.turn.seat, hand: end.turn.hand } : focus,
    says: asks ? narrateTurn(end) : undefined,
    sound: comesRound ? "turn" : undefined,
  });
  return beats;
}
