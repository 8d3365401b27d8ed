import type { Size } from "../../ui";
/** Gives every hand a patch of felt that no other hand, box or dealer's card shares. */

import type { Spot } from "../types";
import type { Geometry, Point } from "./geometry";

/** A hand's patch, by its top left corner. Cards fill it but for a line of labels at the foot. */
export interface HandPlace extends Point, Size {
  card: number;
  /** From one card's left edge to the next one's. */
  step: number;
  foot: number;
  /** Its chips lie beside it, and not in the seat's box. */
  holdsChips: boolean;
}

type Focus = { seat: number; hand: number } | undefined;

interface Patch {
  left: number;
  right: number;
  ceiling: number;
  floor: number;
}

const CARD_SHAPE = 1.4;
const GAP = 5;
/** Under this width a card has one big index, and more of it must show. */
const PLAIN_BELOW = 54;
const ROOM_FOR_CHIPS = 78;

function handIn(patch: Patch, cards: number, largest: number, apart: boolean): HandPlace {
  const room = patch.right - patch.left - GAP;
  const tall = patch.floor - patch.ceiling;
  const foot = Math.min(
    Math.max(24, largest * 0.3),
    38,
    Math.max(19, Math.min(room * 0.3, tall * 0.2)),
    tall * 0.45,
  );
  const most = Math.min(largest, (tall - foot) / CARD_SHAPE);
  const behind = Math.max(cards, 2) - 1;
  let card = Math.min(most, room / (1 + 0.28 * behind));
  if (card < PLAIN_BELOW) card = Math.min(card, room / (1 + 0.42 * behind));
  const step = Math.min(card * (card < PLAIN_BELOW ? 0.5 : 0.4), (room - card) / behind);
  const height = card * CARD_SHAPE + foot;
  const holdsChips = apart && room >= ROOM_FOR_CHIPS;
  const [x, y] = [patch.left + GAP / 2, patch.floor - height];
  return { x, y, width: room, height, card, step, foot, holdsChips };
}

/** The free felt between two verticals: under the dealer's things, and over the boxes. */
function patchBetween(table: Geometry, left: number, right: number): Patch {
  const { dealer, shoe, centre } = table;
  const under = table.boxes.filter(({ x, width }) => x + width / 2 > left && x - width / 2 < right);
  const floor = Math.min(...(under.length ? under : table.boxes).map((box) => box.top)) - 3;
  const meetsDealer = right > centre - dealer.reach && left < centre + dealer.reach;
  const underShoe = shoe.y + shoe.height / 2 + 20;
  const ceiling = Math.max(underShoe, meetsDealer ? dealer.y + dealer.card * CARD_SHAPE : 0);
  return { left, right, floor, ceiling: ceiling + GAP };
}

/** A seat may spread as far as halfway to the next seats that have cards. */
function territory(table: Geometry, spot: Spot, spots: Spot[]) {
  const xOf = ({ seat }: Spot) => table.centre + (4 - seat) * table.pitch;
  const x = xOf(spot);
  const halfways = spots.map((other) => (x + xOf(other)) / 2);
  const left = Math.max(table.centre - 3.5 * table.pitch, ...halfways.filter((at) => at < x));
  const right = Math.min(table.centre + 3.5 * table.pitch, ...halfways.filter((at) => at > x));
  return { x, left, right };
}

function inRows(table: Geometry, spot: Spot, spots: Spot[], rows: number, band?: number) {
  const { x, left, right } = territory(table, spot, spots);
  const columns = Math.ceil(spot.hands.length / rows);
  const split = spot.hands.length > 1;
  const wanted = split && !band ? table.card * 1.65 : table.pitch;
  const lane = Math.min(wanted, (right - left) / columns);
  const end = Math.min(right, Math.max(left + lane * columns, x + (lane * columns) / 2));
  return spot.hands.map((hand, index) => {
    const edge = end - (index % columns) * lane;
    const patch = patchBetween(table, edge - lane, edge);
    if (band) patch.ceiling = patch.floor - band;
    const share = Math.min((patch.floor - patch.ceiling) / rows, table.card * (rows > 1 ? 1.2 : 2));
    const floor = patch.floor - Math.floor(index / columns) * share;
    const cell = { ...patch, floor, ceiling: floor - share + 2 };
    return handIn(cell, hand.cards.length, table.card, split);
  });
}

/** At its box, in one row or two, if that makes the smallest card much larger. */
function atBox(table: Geometry, spot: Spot, spots: Spot[], band?: number): HandPlace[] {
  const smallest = (places: HandPlace[]) => Math.min(...places.map((place) => place.card));
  const one = inRows(table, spot, spots, 1, band);
  if (spot.hands.length < 3) return one;
  const two = inRows(table, spot, spots, 2, band);
  return smallest(two) > 1.25 * smallest(one) || one.some(({ width }) => width < 20) ? two : one;
}

/** On an upright screen, the seats to draw large: a player's few hands, or else one seat's. */
function featured(spots: Spot[], focus: Focus, viewer: number | undefined): Spot[] {
  const lead =
    spots.find((spot) => spot.seat === focus?.seat) ??
    spots.find((spot) => spot.player === viewer) ??
    spots[0];
  const theirs = spots.filter((spot) => spot.player === lead?.player);
  return theirs.flatMap((spot) => spot.hands).length <= 3 ? theirs : lead ? [lead] : [];
}

function centreStage(table: Geometry, spots: Spot[], focus: Focus, floor: number) {
  const count = spots.flatMap((spot) => spot.hands).length;
  const isFocus = (spot: Spot, hand: number) => spot.seat === focus?.seat && hand === focus.hand;
  const extra = count > 2 && spots.some((spot) => spot.seat === focus?.seat) ? 0.7 : 0;
  const lane = Math.min((table.width - 12) / (count + extra), table.card * (count > 1 ? 2 : 4));
  const { ceiling } = patchBetween(table, 0, table.width);
  let right = table.centre + (lane * (count + extra)) / 2;
  return spots.map((spot): [number, HandPlace[]] => [
    spot.seat,
    spot.hands.map((hand, index) => {
      const width = lane * (isFocus(spot, index) ? 1 + extra : 1);
      right -= width;
      const margin = count < 4 ? 3 : 0;
      const patch = { left: right + margin, right: right + width - margin, ceiling, floor };
      return handIn(patch, hand.cards.length, table.card, true);
    }),
  ]);
}

/** Each seat's hands, by seat number. The first hand is on the right, as seats are. */
export function placeHands(table: Geometry, spots: Spot[], focus: Focus, viewer?: number) {
  if (table.layout !== "upright") {
    return new Map(spots.map((spot) => [spot.seat, atBox(table, spot, spots)]));
  }
  const large = featured(spots, focus, viewer);
  const rest = spots.filter((spot) => !large.includes(spot));
  const band = Math.max(56, 76 * table.unit);
  const small = rest.map((spot): [number, HandPlace[]] => [
    spot.seat,
    atBox(table, spot, rest, band),
  ]);
  const tops = small.flatMap(([, places]) => places.map((place) => place.y - GAP));
  const lone = large.flatMap((spot) => spot.hands).length === 1;
  const reach = lone ? table.pitch * 2.2 : table.centre;
  const { floor } = patchBetween(table, table.centre - reach, table.centre + reach);
  return new Map([...small, ...centreStage(table, large, focus, Math.min(floor - GAP, ...tops))]);
}

/** The dealer's cards lie side by side while there is room, with their total on the left. */
export function placeDealer({ dealer, centre }: Geometry, cards: number): HandPlace {
  const { card, y } = dealer;
  const behind = Math.max(cards, 2) - 1;
  const step = Math.min(card * 1.08, (dealer.reach * 2 - card * 1.9) / behind);
  const width = card + step * behind;
  const height = card * CARD_SHAPE;
  return { x: centre - width / 2, y, width, height, card, step, foot: 0, holdsChips: false };
}
