import { expect, test } from "vitest";
import { arrange, overlap } from "./geometry";

const ROOMS = [
  [1920, 820],
  [1440, 620],
  [1130, 620],
  [1024, 500],
  [820, 880],
  [820, 740],
  [540, 340],
  [390, 520],
  [390, 440],
  [375, 298],
  [374, 287],
  [320, 300],
] as const;

test.each(ROOMS)("nothing on a table of %i by %i covers anything else", (width, height) => {
  for (let count = 1; count <= 10; count++) {
    const { places, middle } = arrange({ width, height }, count);
    const boxes = [middle, ...places.flatMap(({ plate, bet }) => (bet ? [plate, bet] : [plate]))];
    expect(places).toHaveLength(count);
    expect(places[0]?.plate.height).toBeGreaterThanOrEqual(44);
    for (const [index, box] of boxes.entries()) {
      expect(Math.abs(box.x) + box.width / 2).toBeLessThanOrEqual(width / 2);
      expect(Math.abs(box.y) + box.height / 2).toBeLessThanOrEqual(height / 2);
      const covered = boxes.slice(index + 1).filter((other) => overlap(box, other) > 0);
      expect(covered, `box ${index} of ${count} seats`).toEqual([]);
    }
  }
});

test("seats run clockwise from the bottom", () => {
  const [bottom, left, top, right] = arrange({ width: 1440, height: 620 }, 4).places;
  expect(bottom?.plate.y).toBeGreaterThan(200);
  expect(left?.plate.x).toBeLessThan(-400);
  expect(top?.plate.y).toBeLessThan(-200);
  expect(right?.plate.x).toBeGreaterThan(400);
});
