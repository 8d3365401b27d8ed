import { Bot, Check, Pause, Plus, Shield } from "lucide-react";
import { useRoom } from "../../net/room";
import { ChipStack, formatMoney } from "../../ui";
import { useTable } from "../context";
import { hasComputers, hasOtherPlayers, nameOf, playerOf, spotAt } from "../selectors";
import type { Player, Spot } from "../types";
import type { BoxPlace, Geometry } from "./layout/geometry";
import type { HandPlace } from "./layout/patch";
import { centredOn, pixels } from "./layout/pixels";

function Nameplate({ player, place, own }: { player: Player; place: BoxPlace; own: boolean }) {
  // Someone alone with computer players has never been asked their name.
  const alone = !hasOtherPlayers(useTable().view);
  return (
    <p
      className="bj-name"
      data-own={own || undefined}
      data-computer={player.computer || undefined}
      data-ready={player.ready || undefined}
      style={pixels({ x: place.x, y: 2 * place.y - place.top })}
    >
      <span>
        {player.ready && <Check size="1.1em" strokeWidth={3.5} role="img" aria-label="Ready:" />}
        {player.sitting_out && <Pause size="1em" role="img" aria-label="Sitting out:" />}
        {player.computer && <Bot size="1.2em" role="img" aria-label="Computer player:" />}
        <bdi>{own && alone ? "You" : player.name}</bdi>
      </span>
      <span className="amount">{formatMoney(player.bankroll)}</span>
    </p>
  );
}

/** What lies in the box during a round: the stakes that are not beside their hands. */
function stakeIn(spot: Spot, places: HandPlace[] | undefined): number {
  const here = spot.hands.filter((hand, index) => !places?.[index]?.holdsChips && !hand.outcome);
  return here.reduce((sum, hand) => sum + hand.stake, 0);
}

function Insurance({ spot }: { spot: Spot }) {
  const net = spot.insurance_net;
  return (
    <span className="bj-insurance">
      <Shield size="1em" aria-hidden />
      {net === null ? formatMoney(spot.insurance) : formatMoney(net, { signed: true })}
    </span>
  );
}

function Box({ place, hands }: { place: BoxPlace; hands: HandPlace[] | undefined }) {
  const { view, gesture, chosenSeat, chooseSeat, sit } = useTable();
  const { watching } = useRoom();
  const { seat } = place;
  const box = view.boxes.find((other) => other.seat === seat);
  const player = playerOf(view, box?.player);
  const own = !!box && box.player === view.me?.player;
  const betting = view.phase === "betting";
  const inPlay = betting ? gesture === "pay" : gesture !== "sweep";
  const spot = inPlay ? spotAt(view, seat) : undefined;
  const amount = spot ? stakeIn(spot, hands) : (box?.bet ?? 0);
  const choosable = own && betting && view.me?.seats.length !== 1;
  const free = !box && !watching && (betting || !view.me?.seats.length);
  const look = {
    className: "bj-box",
    style: { ...centredOn(place), "--turn": `${place.turn}deg` },
    "data-active": view.turn?.seat === seat || undefined,
    "data-idle": player?.sitting_out || (!betting && !spotAt(view, seat)) || undefined,
  };
  const content = (
    <>
      {!!spot?.insurance && <Insurance spot={spot} />}
      {amount > 0 && (
        <span className="bj-wager">
          <ChipStack key={amount} amount={amount} unit="cents" />
          <span className="amount">{formatMoney(amount)}</span>
        </span>
      )}
      {free && (
        <span className="bj-box-offer" data-inviting={!view.me?.seats.length || undefined}>
          <Plus size="1.3em" aria-hidden />
        </span>
      )}
    </>
  );
  const holder = player
    ? `${own ? "yours" : nameOf(view, player.player)}, ${formatMoney(box?.bet ?? 0)}`
    : "empty";
  const insured = spot?.insurance ? `, insured for ${formatMoney(spot.insurance)}` : "";
  return (
    <>
      {free || choosable ? (
        <button
          type="button"
          {...look}
          aria-label={free ? `Take seat ${seat}` : undefined}
          aria-pressed={choosable ? seat === chosenSeat : undefined}
          onClick={() => (free ? sit(seat) : chooseSeat(seat))}
        >
          {own && <span className="sr-only">Your bet in seat {seat}: </span>}
          {content}
        </button>
      ) : (
        <div {...look} role="img" aria-label={`Seat ${seat}: ${holder}${insured}`}>
          {content}
        </div>
      )}
      {player && (hasOtherPlayers(view) || hasComputers(view)) && (
        <Nameplate player={player} place={place} own={own} />
      )}
    </>
  );
}

export function Boxes({ table, hands }: { table: Geometry; hands: Map<number, HandPlace[]> }) {
  return table.boxes.map((box) => <Box key={box.seat} place={box} hands={hands.get(box.seat)} />);
}
