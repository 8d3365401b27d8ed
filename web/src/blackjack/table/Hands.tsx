import { useState } from "react";
import { OUTCOME_NAMES, totalText } from "../../lab/advice/words";
import { ChipStack, formatMoney, PlayingCard } from "../../ui";
import { useTable } from "../context";
import { nameOf, showsTotals } from "../selectors";
import type { Hand, Round, Spot } from "../types";
import type { Geometry, Point } from "./layout/geometry";
import { type HandPlace, ROW_DROP } from "./layout/patch";
import { pixels } from "./layout/pixels";
import { placeDealer } from "./layout/placement";

interface CardProps {
  card: string | null;
  place: HandPlace;
  left: number;
  drop: number;
  from: Point;
  to: Point;
  /** It slides from the hand that it was split off, and not out of the shoe. */
  slides: boolean;
}

function Card({ card, place, left, drop, from, to, slides }: CardProps) {
  const { moving } = useTable();
  // A card that was already there when the page opened does not fly in.
  const [arrives] = useState(moving);
  const [x, y] = [place.x + left + place.card / 2, place.y + drop + place.card * 0.7];
  const lengths = {
    left,
    drop,
    "from-x": from.x - x,
    "from-y": from.y - y,
    "to-x": to.x - x,
    "to-y": to.y - y,
  };
  return (
    <PlayingCard
      card={card}
      className="bj-card"
      data-arrives={arrives ? (slides ? "split" : "shoe") : undefined}
      style={pixels(lengths)}
    />
  );
}

interface CardsProps {
  cards: (string | null)[];
  place: HandPlace;
  table: Geometry;
  /** The hand before this one at its seat. */
  parent?: HandPlace;
}

function Cards({ cards, place, table, parent }: CardsProps) {
  const spread = place.card + place.step * (place.perRow - 1);
  const mouth = { x: table.shoe.x - table.shoe.width * 0.35, y: table.shoe.y };
  const splitFrom = parent && { x: parent.x + parent.width / 2, y: parent.y + parent.card * 0.7 };
  return [...cards.entries()].map(([nth, card]) => (
    <Card
      key={nth}
      {...{ card, place }}
      left={(place.width - spread) / 2 + (nth % place.perRow) * place.step}
      drop={nth < place.perRow ? 0 : place.card * ROW_DROP}
      from={(nth === 0 && splitFrom) || mouth}
      to={table.discards}
      slides={nth === 0 && !!splitFrom}
    />
  ));
}

function handStyle({ x, y, width, height, card, foot }: HandPlace) {
  return { width, height, ...pixels({ x, y, foot, "card-width": card }) };
}

function Ribbon({ hand }: { hand: Hand }) {
  const outcome = hand.outcome ?? (hand.bust ? "bust" : hand.blackjack ? "blackjack" : null);
  if (!outcome) return null;
  return (
    <p className="bj-ribbon" data-outcome={outcome}>
      <span>{OUTCOME_NAMES[outcome]}</span>{" "}
      {!!hand.net && <span className="amount">{formatMoney(hand.net, { signed: true })}</span>}
    </p>
  );
}

/** A hand keeps its first card for good, so that card tells it apart as splits reorder hands. */
function handKey(hands: Hand[], index: number): string {
  if (index === 0) return "first";
  const lead = hands[index]?.cards[0];
  return `${lead} ${hands.slice(1, index).filter((hand) => hand.cards[0] === lead).length}`;
}

function Seat({ spot, places, table }: { spot: Spot; places: HandPlace[]; table: Geometry }) {
  const { view } = useTable();
  const owner = spot.player === view.me?.player ? "Your" : `${nameOf(view, spot.player)}'s`;
  return spot.hands.map((hand, index) => {
    const place = places[index];
    if (!place) return null;
    const active = view.turn?.seat === spot.seat && view.turn.hand === index;
    const which = spot.hands.length > 1 ? ` ${index + 1}` : "";
    return (
      <section
        key={handKey(spot.hands, index)}
        className="bj-hand"
        aria-label={`${owner} hand${which}, seat ${spot.seat}`}
        aria-current={active || undefined}
        data-size={place.width < 84 ? "tiny" : place.width < 125 ? "small" : undefined}
        style={handStyle(place)}
      >
        <Cards cards={hand.cards} place={place} table={table} parent={places[index - 1]} />
        <p className="bj-hand-foot">
          {hand.total > 0 && showsTotals(view) && (
            <span className="bj-total amount">
              {hand.soft && hand.total < 21 && <small>soft </small>}
              {hand.total}
            </span>
          )}
          {place.named && (
            <bdi className="bj-hand-name" aria-hidden>
              {nameOf(view, spot.player)}
            </bdi>
          )}
          {place.holdsChips && !hand.outcome && (
            <span className="bj-stake">
              <ChipStack amount={hand.stake} unit="cents" />
              <span className="amount">{formatMoney(hand.stake)}</span>
            </span>
          )}
        </p>
        <Ribbon hand={hand} />
      </section>
    );
  });
}

function Dealer({ dealer, table }: { dealer: Round["dealer"]; table: Geometry }) {
  const place = placeDealer(table, dealer.cards.length);
  const { view } = useTable();
  return (
    <section className="bj-hand bj-dealer" aria-label="Dealer's hand" style={handStyle(place)}>
      <Cards cards={dealer.cards} place={place} table={table} />
      {dealer.total > 0 && showsTotals(view) && (
        <p className="bj-total amount" title={totalText(dealer)}>
          {dealer.total}
        </p>
      )}
      {(dealer.bust || dealer.blackjack) && (
        <p className="bj-ribbon" data-outcome="dealer">
          {dealer.bust ? "Dealer busts" : "Dealer blackjack"}
        </p>
      )}
    </section>
  );
}

interface HandsProps {
  round: Round;
  table: Geometry;
  hands: Map<number, HandPlace[]>;
}

export function Hands({ round, table, hands }: HandsProps) {
  return (
    <div className="bj-hands" data-gesture={useTable().gesture}>
      <Dealer dealer={round.dealer} table={table} />
      {round.spots.map((spot) => (
        <Seat key={spot.seat} spot={spot} places={hands.get(spot.seat) ?? []} table={table} />
      ))}
    </div>
  );
}
