/** Where everything printed on or built into the table is, in pixels of the stage. */

import type { Size } from "../../../ui";

/** "short" is upright too, on a phone whose browser bars leave little height. */
export type Layout = "wide" | "upright" | "short" | "sideways";

export interface Point {
  x: number;
  y: number;
}

export interface BoxPlace extends Point, Size {
  seat: number;
  /** Degrees, following the rail. */
  turn: number;
  /** The highest point of the turned box. */
  top: number;
}

export interface Geometry extends Size {
  layout: Layout;
  /** One pixel of the drawing at its usual size. */
  unit: number;
  centre: number;
  /** The dealer's straight edge. */
  top: number;
  /** The round edge is half an ellipse with these radii, centred `shoulder` down the stage. */
  rx: number;
  ry: number;
  shoulder: number;
  rail: number;
  /** From one box to the next. */
  pitch: number;
  boxes: BoxPlace[];
  /** The width of a card in a hand that has all the room it wants. */
  card: number;
  dealer: { y: number; card: number; reach: number };
  /** Three lines, and two for any unusual rules. */
  print: { y: number; size: number; radius: number }[];
  tray: Point & Size;
  shoe: Point & Size;
  discards: Point & Size;
}

const SMALLEST_PRINT = 11;

type Outline = Pick<Geometry, "centre" | "rx" | "ry" | "shoulder">;

/** Seat 1 is dealt first, so it is on the dealer's left: the right of the screen. */
function boxesAlong(edge: Outline, inset: number, pitch: number, size: Size, lean: number) {
  const [rx, ry] = [edge.rx - inset, edge.ry - inset];
  return [1, 2, 3, 4, 5, 6, 7].map((seat): BoxPlace => {
    const dx = (4 - seat) * pitch;
    const depth = Math.sqrt(Math.max(0.05, 1 - (dx / rx) ** 2));
    const angle = -Math.atan((ry * dx) / (rx * rx * depth)) * lean;
    const y = edge.shoulder + ry * depth;
    const rise = (size.height * Math.cos(angle) + size.width * Math.abs(Math.sin(angle))) / 2;
    return { seat, x: edge.centre + dx, y, ...size, turn: (angle * 180) / Math.PI, top: y - rise };
  });
}

/** The whole half-round table, with every hand at its box. */
function whole({ width, height }: Size): Geometry {
  const top = Math.max(60, Math.min(height * 0.15, width * 0.09));
  const rx = Math.min(width * 0.505, (height - top) * 1.45);
  const unit = Math.min((height - top) / 630, rx / 660);
  const bottom = height - 2;
  const ry = Math.min((bottom - top) * 0.82, rx * 0.74);
  const edge = { centre: width / 2, rx, ry, shoulder: bottom - ry };
  const rail = 40 * unit;
  const pitch = Math.min(rx * 0.236, width / 7.5);
  const box = { width: Math.max(52, 92 * unit), height: Math.max(44, 70 * unit) };
  const slack = (bottom - top - 630 * unit) / 3;
  const aside = Math.min(rx * 0.6, width * 0.34);
  const line = (y: number, size: number) => ({
    y: top + slack + y * unit,
    size: Math.max(SMALLEST_PRINT, size * unit),
    radius: (700 + y) * unit,
  });
  return {
    ...{ layout: "wide", width, height, unit, top, rail, pitch, ...edge },
    boxes: boxesAlong(edge, rail + 24 * unit + box.height / 2, pitch, box, 0.85),
    card: 102 * unit,
    dealer: { y: top + 54 * unit, card: 90 * unit, reach: 200 * unit },
    print: [line(229, 39), line(260, 19), line(297, 21), line(329, 16), line(351, 16)],
    tray: { x: edge.centre, y: top + 24 * unit, width: 300 * unit, height: 44 * unit },
    shoe: { x: edge.centre + aside, y: top + 66 * unit, width: 150 * unit, height: 96 * unit },
    discards: { x: edge.centre - aside, y: top + 66 * unit, width: 84 * unit, height: 96 * unit },
  };
}

/** The middle of the table from close up, for a phone either way round. */
function closeUp({ width, height }: Size, layout: Layout): Geometry {
  const low = layout !== "upright";
  // The wall above the table is where the waitress stands, so it is there when she is not.
  const top = low ? 50 : Math.max(116, height * 0.15);
  const unit = Math.min(width / 390, (height - top) / 450);
  const broad = Math.max(1, Math.min(width / 390, height / 330, 1.7));
  // A low screen gets a flatter curve, which leaves more felt for cards.
  const ry = low ? (height - top) * 0.17 : width * 0.34;
  const edge = { centre: width / 2, rx: width * 0.76, ry, shoulder: height - ry };
  const rail = (low ? 15 : 20) * broad;
  const pitch = width < 600 ? (width - 6) / 7 : width / 7.4;
  const box = {
    width: Math.max(44, Math.min(pitch * 0.8, 90 * unit)),
    height: Math.max(44, Math.min(52 * unit, 72)),
  };
  // Lettering and furniture stop shrinking before the cards do.
  const legible = Math.max(unit, 0.86);
  const tray = { width: 160 * legible, height: low ? 13 : 24 * unit };
  const dealer = { y: top + (low ? 11 : 32 * unit), card: Math.min((low ? 68 : 64) * unit, 112) };
  const line = (y: number, size: number) => ({
    y: dealer.y + dealer.card * 1.4 + y * legible,
    size: Math.max(SMALLEST_PRINT, size * legible),
    radius: (low ? 1100 : 680 + y) * legible,
  });
  const corner = { y: top + (low ? 30 : 42) * legible, height: 48 * legible };
  return {
    ...{ layout, width, height, unit, top, rail, pitch, ...edge },
    boxes: boxesAlong(edge, rail + (low ? 5 : 11) * broad + box.height / 2, pitch, box, 0.3),
    card: Math.min(108 * legible, 150),
    dealer: { ...dealer, reach: width / 2 - (low ? 100 : 94) * legible },
    print: [line(32, 21), line(51, 11), line(74, 11.5), line(97, 11), line(114, 11)],
    tray: { x: edge.centre, y: top + (low ? 2 : 14 * unit), ...tray },
    shoe: { x: width - 52 * legible, width: 75 * legible, ...corner },
    discards: { x: 42 * legible, width: 42 * legible, ...corner },
  };
}

export function geometryOf(stage: Size, layout: Layout): Geometry {
  return layout === "wide" ? whole(stage) : closeUp(stage, layout);
}
