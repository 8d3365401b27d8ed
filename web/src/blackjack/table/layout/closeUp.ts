/** Hands on a phone: the ones being played are large, and the rest lie in a row over the boxes. */

import type { Spot } from "../../types";
import type { Geometry } from "./geometry";
import { GAP, type HandPlace, handIn, patchBetween, spreadOf } from "./patch";

export type Focus = { seat: number; hand: number } | undefined;

const MOST_FEATURED = 4;
const READABLE = 24;
/** Between small hands, so that a crowded row does not read as one. */
const APART = 7;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** The seats to draw large: a player's few hands, or else one seat's. */
function featured(spots: Spot[], focus: Focus, viewer: number | undefined): Spot[] {
  const lead =
    spots.find((spot) => spot.seat === focus?.seat) ??
    spots.find((spot) => spot.player === viewer) ??
    spots[0];
  const theirs = spots.filter((spot) => spot.player === lead?.player);
  return theirs.flatMap((spot) => spot.hands).length <= MOST_FEATURED ? theirs : lead ? [lead] : [];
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
  const count = spots.flatMap((spot) => spot.hands).length;
  const hands = spots.flatMap(({ seat, hands }) =>
    hands.map(({ cards, outcome }, hand) => {
      const active = count > 2 && !outcome && seat === focus?.seat && hand === focus.hand;
      return { cards: cards.length, share: spreadOf(cards.length) * (active ? 1.5 : 1) };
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

export function placeCloseUp(table: Geometry, spots: Spot[], focus: Focus, viewer?: number) {
  const large = featured(spots, focus, viewer);
  const rest = spots.filter((spot) => !large.includes(spot));
  const small = overBoxes(table, rest);
  const { floor } = patchBetween(table, 0, table.width);
  const above = Math.min(floor, ...small.map((place) => place.y)) - GAP;
  const places = [...small, ...centreStage(table, large, focus, above)];
  return new Map(
    [...rest, ...large].map(({ seat, hands }) => [seat, places.splice(0, hands.length)]),
  );
}
