import { InviteCard } from "../../room";
import { CountUp, classes } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { namesItsGame } from "../games/playing";
import { GameName } from "../games/Rules";
import { money, type NightView, type Seat, showOnTable, useNight } from "../night";
import { useRoomy, useStacksAsMoney } from "../preferences";
import type { Payout } from "../showdown/usePayout";
import { Middle } from "./Middle";
import { Oval, type Place } from "./Oval";
import { EmptyPlate, type Look, Plate } from "./Plate";
import { useRecentPlay } from "./useRecentPlay";

const LONGEST_STACK = "100,000".length;

function lookOf(view: NightView, seat: Seat, wins: boolean, inPot: boolean): Look {
  if (view.turn?.seat === seat.seat) return "acting";
  if (wins) return "winner";
  if (seat.status === "folded") return "folded";
  if (seat.status !== "playing" && seat.status !== "all_in") return "away";
  if (view.this_hand?.first_seats.includes(seat.seat)) return "candidate";
  if (view.phase === "showdown" && inPot) return "candidate";
  return seat.status === "all_in" ? "all_in" : "plain";
}

function Stack({ seat }: { seat: Seat }) {
  const { view } = useNight();
  const [asMoney] = useStacksAsMoney();
  const worth =
    asMoney && !view.in_money && seat.money !== null && money(seat.money, view.currency);
  const long = (worth || showOnTable(view, seat.stack)).length > LONGEST_STACK;
  const className = classes("amount", long && "poker-long-stack");
  if (worth) return <span className={className}>{worth}</span>;
  return (
    <CountUp
      value={seat.stack}
      ms={450}
      format={(chips) => showOnTable(view, chips)}
      className={className}
    />
  );
}

function Welcome() {
  const { view, me, watching } = useNight();
  const roomy = useRoomy();
  const hint = view.may_manage ? "Tap a seat to add a player" : !me && "Tap a seat to take it";
  return (
    <>
      {namesItsGame(view) ? (
        <GameName stage={view.stage} />
      ) : (
        <p className="poker-stage">{view.stage}</p>
      )}
      {!watching && !view.why_not_sit && hint && <p className="poker-hint">{hint}</p>}
      {roomy && <InviteCard />}
    </>
  );
}

export function LiveTable({ payout }: { payout: Payout }) {
  const { view, me, started, inHand, watching, send } = useNight();
  const open = useOpenDialog();
  const roomy = useRoomy();
  const { lastActions, wins, flights } = useRecentPlay();
  const positions = inHand ? view.positions : view.next_positions;
  const { this_hand: hand, next_hand: next, playing } = view;
  const bombPot = (hand ?? next)?.bomb_pot;
  const straddlers =
    hand?.straddlers ?? next?.straddle_offers.slice(0, next.straddles).map(({ seat }) => seat);

  function taken(seat: Seat): Place {
    const mine = seat === me;
    const share = payout.takings.get(seat.seat);
    const won = share ? `Gets ${showOnTable(view, share)}` : wins[seat.player];
    const inPot = view.pots[payout.asked ?? 0]?.seats.includes(seat.seat) ?? false;
    const look = lookOf(view, seat, won !== undefined, inPot);
    const picking = view.may_award && view.pots.length > 0 && view.phase === "showdown";
    const canWin = picking && view.pots.some((pot) => pot.seats.includes(seat.seat));
    const manage = () => open({ kind: started ? "player" : "edit", player: seat.player });
    const pick = () => payout.toggleSeat(seat.seat);
    const canStart = view.may_name_first && hand?.first_seats.includes(seat.seat);
    const start = () => send({ type: "first_to_act", seat: seat.seat });
    // Told to tap a seat, a guest whom the host has typed in taps their own name.
    const claim = !started && !me && !watching && !seat.linked && (() => open({ kind: "claim" }));
    const usual = view.may_manage || mine ? manage : claim || undefined;
    const turn = look === "acting" && (mine ? "Your turn" : "To act");
    const plate: Place["plate"] = (bet) => (
      <Plate
        {...{ look, mine, positions, bet }}
        seat={seat.seat}
        noBlinds={!playing.has_blinds || !!bombPot}
        straddles={straddlers?.includes(seat.seat)}
        name={seat.name}
        linked={seat.linked && !started}
        stack={<Stack seat={seat} />}
        note={turn || won || seat.note || lastActions[seat.player]}
        picked={canWin ? payout.isPicked(seat.seat) : undefined}
        onPress={canWin ? pick : canStart ? start : usual}
      />
    );
    return { seat: seat.seat, bet: seat.bet, plate };
  }

  function empty(seat: number): Place {
    const press =
      me && !view.may_manage
        ? () => send({ type: "change_seat", seat: me.seat, to: seat })
        : () => open({ kind: "sit", seat });
    return {
      seat,
      bet: 0,
      plate: () => <EmptyPlate seat={seat} onPress={watching ? undefined : press} />,
    };
  }

  if (!started) {
    const places = Array.from({ length: view.seat_count }, (_, index) => {
      const seat = view.seats.find((each) => each.seat === index + 1);
      return seat ? taken(seat) : empty(index + 1);
    });
    return (
      <Oval places={places}>
        <Welcome />
      </Oval>
    );
  }

  // A player's own screen turns the table so that they sit nearest.
  const first = me && !(roomy && view.may_manage) ? view.seats.indexOf(me) : 0;
  const seats = [...view.seats.slice(first), ...view.seats.slice(0, first)];
  const named = namesItsGame(view);
  const upcoming = bombPot ? "Next: bomb pot" : named && "Next hand";
  const stage = (!inHand && upcoming) || view.stage;
  return (
    <Oval places={seats.map(taken)} flights={flights}>
      <Middle
        phase={view.phase}
        stage={stage}
        title={named && <GameName stage={stage} />}
        game={playing}
        boards={hand?.boards ?? (next?.double_board ? 2 : 1)}
        shared={hand?.double_board ? 0 : hand?.board_cards_out}
        pot={view.pot}
        pots={view.pots}
      />
    </Oval>
  );
}
