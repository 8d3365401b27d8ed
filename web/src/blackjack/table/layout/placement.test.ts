import { expect, test } from "vitest";
import type { Size } from "../../../ui";
import type { Hand, Spot } from "../../types";
import { geometryOf, type Layout, type Point } from "./geometry";
import { placeDealer, placeHands } from "./placement";

const STAGES: [Layout, number, number][] = [
  ["wide", 1440, 744],
  ["wide", 1920, 810],
  ["wide", 1024, 540],
  ["sideways", 382, 331],
  ["sideways", 559, 390],
  ["upright", 820, 860],
  ["upright", 390, 560],
  ["short", 375, 319],
  ["short", 320, 334],
];

/** A digit a seat: how many hands it holds. */
const TABLES = [
  "0004000",
  "4000000",
  "0000004",
  "1111111",
  "1114111",
  "4111114",
  "0340200",
  "4444444",
];

function spotsOf(table: string, cards: number): Spot[] {
  const hand = { cards: Array(cards).fill("2S") } as Hand;
  return [...table]
    .map((hands, at) => ({ seat: at + 1, player: at, hands: Array(+hands).fill(hand) }) as Spot)
    .filter((spot) => spot.hands.length > 0);
}

function overlap(one: Point & Size, other: Point & Size): boolean {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return across > 0.5 && down > 0.5;
}

test.each(STAGES)(
  "no hand covers another or leaves a %s stage of %i by %i",
  (layout, width, height) => {
    const geometry = geometryOf({ width, height }, layout);
    const faults = new Set<string>();
    for (const table of TABLES) {
      for (const cards of [2, 7]) {
        const spots = spotsOf(table, cards);
        for (const { seat } of spots) {
          const hands = [...placeHands(geometry, spots, { seat, hand: 0 }).values()].flat();
          const all = [...hands, placeDealer(geometry, cards)];
          const covers = all.some((one, at) =>
            all.slice(at + 1).some((other) => overlap(one, other)),
          );
          const leaves = all.some((one) => one.x < 0 || one.x + one.width > width);
          const spills = all.some(
            (one) => one.card + one.step * (one.perRow - 1) > one.width + 0.5,
          );
          for (const [fault, found] of Object.entries({ covers, leaves, spills })) {
            if (found) faults.add(`${table} with ${cards} cards ${fault}`);
          }
        }
      }
    }
    expect([...faults]).toEqual([]);
  },
);

const SHORT_PHONE = geometryOf({ width: 375, height: 319 }, "short");

test.each(["1114111", "4111111", "0012100", "4111114", "2222222", "0440400"])(
  "%s is readable on a short phone at every turn",
  (table) => {
    for (const cards of [2, 3, 4]) {
      const spots = spotsOf(table, cards);
      for (const { seat } of spots) {
        const hands = [...placeHands(SHORT_PHONE, spots, { seat, hand: 0 }).values()].flat();
        expect(Math.min(...hands.map(({ card }) => card))).toBeGreaterThanOrEqual(24);
      }
    }
  },
);

test("two friends on a short phone both have large cards, and the other's hand is named", () => {
  const hands = placeHands(SHORT_PHONE, spotsOf("0001100", 2), { seat: 4, hand: 0 }, 3);
  const [own, other] = [hands.get(4)?.[0], hands.get(5)?.[0]];
  expect(own?.card).toBeGreaterThan(60);
  expect([own?.named, other?.named]).toEqual([undefined, true]);
});
