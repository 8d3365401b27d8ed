/** Where everything printed on or built into the table is, in pixels of the stage. */

import type { Size } from "../../ui";

export type Layout = "wide" | "upright" | "sideways";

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
  print: { y: number; size: number; radius: number }[];
  tray: Point & Size;
  shoe: Point & Size;
  discards: Point & Size;
}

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

function across({ width, height }: Size, layout: Layout): Geometry {
  const small = layout === "sideways";
  const top = small ? 46 : Math.max(60, Math.min(height * 0.15, width * 0.09));
  const rx = Math.min(width * (small ? 0.56 : 0.505), (height - top) * 1.45);
  const unit = Math.min((height - top) / 630, rx / (small ? 560 : 660));
  const bottom = height - (small ? 0 : 2);
  const ry = Math.min((bottom - top) * (small ? 0.66 : 0.82), rx * 0.74);
  const edge = { centre: width / 2, rx, ry, shoulder: bottom - ry };
  const rail = (small ? 30 : 40) * unit;
  const pitch = Math.min(rx * 0.236, width / 7.5);
  const box = { width: Math.max(52, 92 * unit), height: Math.max(44, 70 * unit) };
  const slack = (bottom - top - 630 * unit) / 3;
  const aside = Math.min(rx * 0.6, width * 0.34);
  const line = (y: number, size: number) => ({
    y: top + slack + y * unit,
    size: Math.max(9, size * unit),
    radius: (700 + y) * unit,
  });
  return {
    ...{ layout, width, height, unit, top, rail, pitch, ...edge },
    boxes: boxesAlong(edge, rail + (small ? 17 : 24 * unit) + box.height / 2, pitch, box, 0.85),
    card: (small ? 116 : 102) * unit,
    dealer: {
      y: top + (small ? 40 : 54) * unit,
      card: (small ? 100 : 90) * unit,
      reach: 200 * unit,
    },
    print: [line(229, 39), line(260, 19), line(297, 21)],
    tray: {
      x: edge.centre,
      y: top + 24 * unit,
      width: 300 * unit,
      height: (small ? 32 : 44) * unit,
    },
    shoe: { x: edge.centre + aside, y: top + 66 * unit, width: 150 * unit, height: 96 * unit },
    discards: { x: edge.centre - aside, y: top + 66 * unit, width: 84 * unit, height: 96 * unit },
  };
}

function upright({ width, height }: Size): Geometry {
  const top = width < 600 ? 58 : height * 0.14;
  const unit = Math.min(width / 390, (height - top) / 490);
  const broad = Math.min(width / 390, 1.7);
  // A short screen gets a flatter curve, which leaves more felt for cards.
  const ry = width * (unit < 0.9 * broad ? 0.26 : 0.4);
  const edge = { centre: width / 2, rx: width * 0.76, ry, shoulder: height - ry };
  const rail = 20 * broad;
  const pitch = width < 600 ? (width - 6) / 7 : width / 7.4;
  const box = { width: Math.max(44, pitch * 0.8), height: Math.max(44, Math.min(52 * unit, 72)) };
  // Lettering and furniture stop shrinking before the cards do.
  const legible = Math.max(unit, 0.86);
  const dealer = { y: top + 32 * unit, card: Math.min(68 * unit, 112) };
  const line = (y: number, size: number) => ({
    y: dealer.y + dealer.card * 1.4 + y * legible,
    size: size * legible,
    radius: (680 + y) * legible,
  });
  const corner = { y: top + 42 * legible, height: 48 * legible };
  return {
    ...{ layout: "upright", width, height, unit, top, rail, pitch, ...edge },
    boxes: boxesAlong(edge, rail + 11 * broad + box.height / 2, pitch, box, 0.3),
    card: Math.min(108 * unit, 150),
    dealer: { ...dealer, reach: width / 2 - 88 * legible },
    print: [line(30, 21), line(48, 11), line(70, 11.5)],
    tray: { x: edge.centre, y: top + 14 * unit, width: 160 * unit, height: 24 * unit },
    shoe: { x: width - 46 * legible, width: 75 * legible, ...corner },
    discards: { x: 36 * legible, width: 42 * legible, ...corner },
  };
}

export function geometryOf(stage: Size, layout: Layout): Geometry {
  return layout === "upright" ? upright(stage) : across(stage, layout);
}
