import type { Size } from "../../ui";

const TALL = 470;
const WIDEST_PLATE = 116;
/** Markers stick out above a plate, and its bet and note below. */
const ABOVE = 10;
const BELOW = 13;
const GAP = 6;

/** By the number of players: how many sit along the bottom, up each side, and along the top. */
const SIDES = [
  [1, 0, 0],
  [1, 0, 0],
  [1, 0, 1],
  [1, 0, 2],
  [1, 1, 1],
  [1, 1, 2],
  [1, 2, 1],
  [1, 2, 2],
  [3, 1, 3],
  [3, 2, 2],
  [3, 2, 3],
] as const;
const SIDES_IF_TALL: Record<number, [number, number, number]> = {
  8: [1, 3, 1],
  9: [1, 3, 2],
  10: [1, 4, 1],
};

/**
 * For a room too small for an oval: plates keep a finger's height and stand in rows round the
 * edge, clockwise from the middle of the bottom, and each carries its own bet.
 */
export function ring(room: Size, count: number) {
  const tall = room.height >= TALL;
  const [em, height] = tall ? [14, 50] : [13, 44];
  const [bottom, side, top] = (tall && SIDES_IF_TALL[count]) || SIDES[count] || SIDES[10];
  const width = Math.min(WIDEST_PLATE, (room.width - 4 * GAP) / 3);
  const a = Math.min((room.width - width) / 2 - GAP, 220);
  const b = (room.height - height - ABOVE - BELOW) / 2;
  const lift = (ABOVE - BELOW) / 2;

  const up = Array.from({ length: side }, (_, index) => b - (2 * b * (index + 1)) / (side + 1));
  const along = [[], [0], [-0.55, 0.55], [-1, 0, 1]][top] ?? [];
  const corner = (x: number) => (bottom > 1 ? [{ x, y: b }] : []);
  const points = [
    { x: 0, y: b },
    ...corner(-a),
    ...up.map((y) => ({ x: -a, y })),
    ...along.map((share) => ({ x: share * a, y: -b })),
    ...up.map((y) => ({ x: a, y: -y })),
    ...corner(a),
  ];
  const places = points.slice(0, count).map(({ x, y }) => ({
    plate: { x, y: y + lift, width, height },
  }));
  const middle = {
    x: 0,
    y: 0,
    width: 2 * a - width - GAP,
    height: 2 * b - height - 2 * BELOW,
  };
  const rail = {
    width: 2 * a + width * 0.7,
    height: 2 * b + 2 * em,
    radius: Math.min(b * 0.75, a * 1.1),
  };
  return { em, tight: true, rail, middle, places };
}
