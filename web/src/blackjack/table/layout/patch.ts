/** Free patches of felt, and how a hand lies in one. */

import type { Size } from "../../../ui";
import type { Geometry, Point } from "./geometry";

/** A hand's patch, by its top left corner. Cards fill it but for a line of labels at the foot. */
export interface HandPlace extends Point, Size {
  card: number;
  /** From one card's left edge to the next one's. */
  step: number;
  /** Cards after this many start a second row, lower by `ROW_DROP` of a card's width. */
  perRow: number;
  foot: number;
  /** Its chips lie beside it, and not in the seat's box. */
  holdsChips: boolean;
  /** Its player's name is beside its total. */
  named?: boolean;
}

export interface Patch {
  left: number;
  right: number;
  ceiling: number;
  floor: number;
}

export const CARD_SHAPE = 1.4;
export const ROW_DROP = 0.56;
export const GAP = 4;
/** Under this width a card has one big index, and more of it must show. */
const PLAIN_BELOW = 54;
const HARD_TO_READ = 30;
const ROOM_FOR_CHIPS = 92;

/** How many card widths a row of small cards takes, with every rank showing. */
export const spreadOf = (cards: number) => 1 + 0.42 * (Math.max(cards, 2) - 1);

export function handIn(patch: Patch, cards: number, largest: number, apart: boolean): HandPlace {
  const room = patch.right - patch.left - GAP;
  const tall = patch.floor - patch.ceiling;
  const foot = Math.max(18, Math.min(largest * 0.3, 38, room * (apart ? 0.24 : 0.3), tall * 0.2));

  function inRowsOf(perRow: number): HandPlace {
    const shape = CARD_SHAPE + (perRow < cards ? ROW_DROP : 0);
    const behind = perRow - 1;
    let card = Math.min(largest, (tall - foot) / shape, room / (1 + 0.28 * behind));
    if (card < PLAIN_BELOW) card = Math.min(card, room / spreadOf(perRow));
    const step = Math.min(card * (card < PLAIN_BELOW ? 0.5 : 0.4), (room - card) / behind);
    const height = card * shape + foot;
    const holdsChips = apart && room >= ROOM_FOR_CHIPS;
    const [x, y] = [patch.left + GAP / 2, patch.floor - height];
    return { x, y, width: room, height, card, step, perRow, foot, holdsChips };
  }

  const one = inRowsOf(Math.max(cards, 2));
  if (cards < 3 || one.card >= HARD_TO_READ) return one;
  const two = inRowsOf(Math.ceil(cards / 2));
  return two.card > one.card + 0.5 ? two : one;
}

/** The free felt between two verticals: under the dealer's things, and over the boxes. */
export function patchBetween(table: Geometry, left: number, right: number): Patch {
  const { dealer, shoe, centre } = table;
  const under = table.boxes.filter(({ x, width }) => x + width / 2 > left && x - width / 2 < right);
  const floor = Math.min(...(under.length ? under : table.boxes).map((box) => box.top)) - 2;
  const meetsDealer = right > centre - dealer.reach && left < centre + dealer.reach;
  const underShoe = shoe.y + shoe.height / 2 + 20;
  const ceiling = Math.max(underShoe, meetsDealer ? dealer.y + dealer.card * CARD_SHAPE : 0);
  return { left, right, floor, ceiling: ceiling + GAP };
}
