/** Gives every hand a patch of felt that no other hand, box or dealer's card shares. */

import type { Spot } from "../../types";
import { type Focus, placeCloseUp } from "./closeUp";
import type { Geometry } from "./geometry";
import { CARD_SHAPE, type HandPlace, handIn, patchBetween } from "./patch";

/** A seat may spread as far as halfway to the next seats that have cards. */
function territory(table: Geometry, spot: Spot, spots: Spot[]) {
  const xOf = ({ seat }: Spot) => table.centre + (4 - seat) * table.pitch;
  const x = xOf(spot);
  const halfways = spots.map((other) => (x + xOf(other)) / 2);
  const left = Math.max(table.centre - 3.5 * table.pitch, ...halfways.filter((at) => at < x));
  const right = Math.min(table.centre + 3.5 * table.pitch, ...halfways.filter((at) => at > x));
  return { x, left, right };
}

function inRows(table: Geometry, spot: Spot, spots: Spot[], rows: number) {
  const { x, left, right } = territory(table, spot, spots);
  const columns = Math.ceil(spot.hands.length / rows);
  const split = spot.hands.length > 1;
  const wanted = split ? table.card * 1.65 : table.pitch;
  const lane = Math.min(wanted, (right - left) / columns);
  const end = Math.min(right, Math.max(left + lane * columns, x + (lane * columns) / 2));
  return spot.hands.map((hand, index) => {
    const edge = end - (index % columns) * lane;
    const patch = patchBetween(table, edge - lane, edge);
    const share = Math.min((patch.floor - patch.ceiling) / rows, table.card * (rows > 1 ? 1.2 : 2));
    const floor = patch.floor - Math.floor(index / columns) * share;
    const cell = { ...patch, floor, ceiling: floor - share + 2 };
    return handIn(cell, hand.cards.length, table.card, split);
  });
}

/** At its box, in one row or two, if that makes the smallest card much larger. */
function atBox(table: Geometry, spot: Spot, spots: Spot[]): HandPlace[] {
  const smallest = (places: HandPlace[]) => Math.min(...places.map((place) => place.card));
  const one = inRows(table, spot, spots, 1);
  if (spot.hands.length < 3) return one;
  const two = inRows(table, spot, spots, 2);
  return smallest(two) > 1.25 * smallest(one) || one.some(({ width }) => width < 20) ? two : one;
}

/** Each seat's hands, by seat number. The first hand is on the right, as seats are. */
export function placeHands(table: Geometry, spots: Spot[], focus: Focus, viewer?: number) {
  if (table.layout !== "wide") return placeCloseUp(table, spots, focus, viewer);
  return new Map(spots.map((spot) => [spot.seat, atBox(table, spot, spots)]));
}

/** The dealer's cards lie side by side while there is room, with their total on the left. */
export function placeDealer({ dealer, centre }: Geometry, cards: number): HandPlace {
  const { card, y } = dealer;
  const behind = Math.max(cards, 2) - 1;
  const step = Math.min(card * 1.08, (dealer.reach * 2 - card * 1.9) / behind);
  const width = card + step * behind;
  const height = card * CARD_SHAPE;
  const x = centre - width / 2;
  return { x, y, width, height, card, step, perRow: behind + 1, foot: 0, holdsChips: false };
}
