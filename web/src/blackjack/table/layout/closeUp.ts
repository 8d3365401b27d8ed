/** Hands on a phone: the ones being played are large, and the rest lie in a row over the boxes. */

import type { Spot } from "../../types";
import type { Geometry } from "./geometry";
import { GAP, type HandPlace, handIn, patchBetween, spreadOf } from "./patch";

export type Focus = { seat: number; hand: number } | undefined;

const MOST_FEATURED = 4;
/** A low screen has no height for two rows, so a few friends' hands lie side by side. */
const MOST_ABREAST = 3;
const READABLE = 24;
/** Between small hands, so that a crowded row does not read as one. */
const APART = 7;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const handsIn = (spots: Spot[]) => spots.flatMap((spot) => spot.hands);

/** The seats to draw large: a player's few hands, or else one seat's. */
function featured(table: Geometry, spots: Spot[], focus: Focus, viewer?: number): Spot[] {
  if (table.layout !== "upright" && handsIn(spots).length <= MOST_ABREAST) return spots;
  const lead =
    spots.find((spot) => spot.seat === focus?.seat) ??
    spots.find((spot) => spot.player === viewer) ??
    spots[0];
  const theirs = spots.filter((spot) => spot.player === lead?.player);
  return handsIn(theirs).length <= MOST_FEATURED ? theirs : lead ? [lead] : [];
}

/** Right edges for lanes that run from right to left, each as near its `x` as the rest allow. */
function shoulderAside(lanes: { x: number; width: number }[], left: number, right: number) {
  const runs: { right: number; widths: number[] }[] = [];
  for (const { x, width } of lanes) {
    let run = { right: x + width / 2, widths: [width] };
    for (;;) {
      run.right = Math.min(right, Math.max(run.right, left + sum(run.widths)));
      const before = runs[runs.length - 1];
      const overlap = before ? run.right - (before.right - sum(before.widths)) : 0;
      if (!before || overlap <= 0) break;
      runs.pop();
      const widths = [...before.widths, ...run.widths];
      run = { right: before.right + (overlap * run.widths.length) / widths.length, widths };
    }
    runs.push(run);
  }
  return runs.flatMap((run) =>
    run.widths.map((_, nth) => run.right - sum(run.widths.slice(0, nth))),
  );
}

/** The hands share the whole width, so that a split borrows room from its neighbours. */
function overBoxes(table: Geometry, spots: Spot[]): HandPlace[] {
  const hands = spots.flatMap(({ seat, hands }) =>
    hands.map(({ cards }) => ({ x: table.boxes[seat - 1]?.x ?? 0, cards: cards.length })),
  );
  const largest = Math.max(28, 38 * table.unit);
  const fitting = (spreads: number[]) =>
    Math.min(largest, (table.width - APART * hands.length) / sum(spreads));
  let spreads = hands.map(({ cards }) => spreadOf(cards));
  if (fitting(spreads) < READABLE) {
    spreads = hands.map(({ cards }) => spreadOf(Math.ceil(cards / 2)));
  }
  const card = fitting(spreads);
  const lanes = hands.map((hand, nth) => ({ ...hand, width: card * (spreads[nth] ?? 0) + APART }));
  const rights = shoulderAside(lanes, 0, table.width);
  const inset = (APART - GAP) / 2;
  return lanes.map(({ width, cards }, nth) => {
    const right = rights[nth] ?? 0;
    const patch = patchBetween(table, right - width + inset, right - inset);
    patch.ceiling = patch.floor - Math.max(66, 84 * table.unit);
    return handIn(patch, cards, card, false);
  });
}

function centreStage(table: Geometry, spots: Spot[], focus: Focus, floor: number): HandPlace[] {
  const count = handsIn(spots).length;
  const crowded = count > MOST_FEATURED;
  const hands = spots.flatMap(({ seat, hands }) =>
    hands.map(({ cards: { length: cards }, outcome }, hand) => {
      const active = count > 2 && !outcome && seat === focus?.seat && hand === focus.hand;
      const spread = spreadOf(crowded ? Math.ceil(cards / 2) : cards);
      return { cards, share: spread * (active ? 1.5 : 1) };
    }),
  );
  const shares = sum(hands.map(({ share }) => share));
  const scale = Math.min((table.width - 12) / shares, table.card * 1.3);
  const { ceiling } = patchBetween(table, 0, table.width);
  const margin = count < 4 ? 3 : 1;
  let right = table.centre + (scale * shares) / 2;
  return hands.map(({ cards, share }) => {
    const patch = { left: right - scale * share + margin, right: right - margin, ceiling, floor };
    right -= scale * share;
    return handIn(patch, cards, table.card, true);
  });
}

function inTwoRows(table: Geometry, spots: Spot[], raised: Spot[], focus: Focus, viewer?: number) {
  const upper = spots.filter((spot) => raised.includes(spot));
  const lower = spots.filter((spot) => !raised.includes(spot));
  const small = overBoxes(table, lower);
  const { floor } = patchBetween(table, 0, table.width);
  const above = Math.min(floor, ...small.map((place) => place.y)) - GAP;
  const large = centreStage(table, upper, focus, above);
  const seats = new Map(lower.map(({ seat, hands }) => [seat, small.splice(0, hands.length)]));
  for (const { seat, player, hands } of upper) {
    // Away from its box, someone else's hand could be taken for one's own.
    const label = player !== viewer && { named: true, holdsChips: false };
    const places = large.splice(0, hands.length).map((place) => ({ ...place, ...label }));
    seats.set(seat, places);
  }
  return seats;
}

const smallestCard = (seats: Map<number, HandPlace[]>) =>
  Math.min(...[...seats.values()].flat().map(({ card }) => card));

/** While the lower row is too full to read, its longest seats join the upper one. */
export function placeCloseUp(table: Geometry, spots: Spot[], focus: Focus, viewer?: number) {
  const raised = [...featured(table, spots, focus, viewer)];
  const length = ({ hands }: Spot) => sum(hands.map(({ cards }) => spreadOf(cards.length)));
  const longestFirst = spots
    .filter((spot) => !raised.includes(spot))
    .sort((one, other) => length(other) - length(one));
  let best = inTwoRows(table, spots, raised, focus, viewer);
  for (const spot of longestFirst) {
    if (smallestCard(best) >= READABLE) break;
    const tried = inTwoRows(table, spots, [...raised, spot], focus, viewer);
    if (smallestCard(tried) <= smallestCard(best)) continue;
    raised.push(spot);
    best = tried;
  }
  return best;
}
