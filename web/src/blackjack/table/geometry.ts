/** Where everything printed on or built into the table is, in pixels of the stage. */

export type Layout = "wide" | "upright" | "sideways";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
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

export function layoutFor({ width, height }: Size): Layout {
  if (height < 560 && width > height) return "sideways";
  return width >= 960 && width > height ? "wide" : "upright";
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
    radius: (620 + y) * unit,
  });
  return {
    ...{ layout, width, height, unit, top, rail, pitch, ...edge },
    boxes: boxesAlong(edge, rail + (small ? 12 : 24 * unit) + box.height / 2, pitch, box, 0.85),
    card: (small ? 116 : 102) * unit,
    dealer: {
      y: top + (small ? 44 : 58) * unit,
      card: (small ? 100 : 90) * unit,
      reach: 200 * unit,
    },
    print: [line(238, 35), line(270, 17), line(308, 20)],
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
  const ry = width * 0.4;
  const edge = { centre: width / 2, rx: width * 0.76, ry, shoulder: height - ry };
  const rail = 20 * broad;
  const pitch = width < 600 ? (width - 6) / 7 : width / 7.4;
  const box = { width: Math.max(44, pitch * 0.8), height: Math.max(44, Math.min(52 * unit, 72)) };
  const line = (y: number, size: number) => ({
    y: top + y * unit,
    size: Math.max(9.5, size * unit),
    radius: (520 + y) * unit,
  });
  const corner = { y: top + 44 * unit, height: 48 * unit };
  return {
    ...{ layout: "upright", width, height, unit, top, rail, pitch, ...edge },
    boxes: boxesAlong(edge, rail + 10 * broad + box.height / 2, pitch, box, 0.3),
    card: Math.min(108 * unit, 150),
    dealer: { y: top + 34 * unit, card: Math.min(68 * unit, 112), reach: width / 2 - 88 * unit },
    print: [line(160, 20), line(178, 10.5), line(200, 11.5)],
    tray: { x: edge.centre, y: top + 14 * unit, width: 160 * unit, height: 24 * unit },
    shoe: { x: width - 44 * unit, width: 75 * unit, ...corner },
    discards: { x: 32 * unit, width: 42 * unit, ...corner },
  };
}

export function geometryOf(stage: Size, layout: Layout): Geometry {
  return layout === "upright" ? upright(stage) : across(stage, layout);
}
