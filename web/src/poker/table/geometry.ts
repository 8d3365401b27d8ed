import type { Size } from "../../ui";
import { ring } from "./ring";

export interface Point {
  x: number;
  y: number;
}

export type Box = Point & Size;

/** In pixels from the middle of the table. Everything on it is sized in `em`. */
export interface Arrangement {
  em: number;
  /** On a phone: smaller plates, and less in the middle. */
  tight: boolean;
  rail: Size & { radius: number };
  middle: Box;
  /** With no room of its own, a bet hangs on its plate. */
  places: { plate: Box; bet?: Box }[];
}

const FEW_PLACES = 6;
const SAMPLES = 720;
const SMALLEST_EM = 13;
const BET_TURNS = [0, 12, -12, 25, -25, 40, -40, 55, -55];

/** Sizes in em: the least that a full table needs, and its parts. A few players get `spare` more. */
const SHAPES = {
  wide: { table: [54, 28], plate: [9.4, 4.1], bet: [6.2, 2], middle: [17, 9], spare: 1.05 },
  tall: { table: [45, 45], plate: [9, 4.1], bet: [6.4, 2], middle: [12.5, 10], spare: 1.15 },
  tightWide: { table: [41, 23], plate: [6.8, 3.4], bet: [4.2, 1.6], middle: [8, 6], spare: 1.12 },
  tightTall: { table: [26.5, 30], plate: [6.6, 3.4], bet: [3.8, 1.6], middle: [5, 6], spare: 1 },
} as const;

export function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return across > 0.01 && down > 0.01 ? across * down : 0;
}

/** A rounded rectangle, clockwise from the bottom, with the way inwards at each point. */
function outline(a: number, b: number, radius: number) {
  const [flatX, flatY] = [a - radius, b - radius];
  return Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / SAMPLES;
    const at = (reach: number) => {
      const [x, y] = [-Math.sin(angle) * a * reach, Math.cos(angle) * b * reach];
      const beyondX = Math.sign(x) * Math.max(Math.abs(x) - flatX, 0);
      const beyondY = Math.sign(y) * Math.max(Math.abs(y) - flatY, 0);
      // Nearly level at the sides, or two neighbours' bets would meet half-way between them.
      const lean = Math.abs(beyondX) > Math.abs(beyondY) ? 0.3 : 1;
      const inwards = Math.atan2(-beyondY * lean, -beyondX);
      return { x, y, inwards, outside: Math.hypot(beyondX, beyondY) > radius };
    };
    let reach = 1;
    for (let step = 0.25; step > 1e-4; step /= 2) {
      if (!at(reach + step).outside) reach += step;
    }
    return at(reach);
  });
}

/** Evenly spaced as plates see it: a plate's width across counts the same as its height down. */
function spread<P extends Point>(path: P[], count: number, pitch: Size): P[] {
  let length = 0;
  const lengths = path.map((point, index) => {
    const from = path[index - 1] ?? point;
    const [across, down] = [Math.abs(point.x - from.x), Math.abs(point.y - from.y)];
    length += Math.max(across / pitch.width, down / pitch.height);
    return length;
  });
  return Array.from({ length: count }, (_, index) => {
    const found = lengths.findIndex((reached) => reached >= (length * index) / count - 1e-6);
    return path[found] as P;
  });
}

/** Against the plate, as nearly towards the middle as the things already there allow. */
function betBeside(plate: Box, inwards: number, size: Size, taken: Box[]): Box {
  const options = BET_TURNS.map((turn) => {
    const angle = inwards + (turn * Math.PI) / 180;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const reach = Math.min(
      (plate.width + size.width) / 2 / Math.abs(dx),
      (plate.height + size.height) / 2 / Math.abs(dy),
    );
    const box = { ...size, x: plate.x + dx * reach, y: plate.y + dy * reach };
    return { box, clash: taken.reduce((sum, other) => sum + overlap(box, other), 0) };
  });
  return options.reduce((best, option) => (option.clash < best.clash ? option : best)).box;
}

/** Seats `count` players clockwise from the bottom of a table that fills `room`. */
export function arrange(room: Size, count: number): Arrangement {
  const upright = room.height > room.width * 0.8;
  const tight = room.width < 640 || room.height < 380;
  const [ifTall, ifWide] = tight
    ? (["tightTall", "tightWide"] as const)
    : (["tall", "wide"] as const);
  const shape = SHAPES[upright ? ifTall : ifWide];
  const fits = Math.min(room.width / shape.table[0], room.height / shape.table[1]);
  const em = fits * (count <= FEW_PLACES ? shape.spare : 1);
  if (em < SMALLEST_EM || (tight && count > FEW_PLACES)) return ring(room, count);
  const sized = ([width, height]: readonly [number, number]) => ({
    width: width * em,
    height: height * em,
  });

  const plate = sized(shape.plate);
  // Markers stick out above a plate, and its note below.
  const padded = { width: plate.width + 0.5 * em, height: plate.height + 1.7 * em };
  const b = (room.height - padded.height) / 2;
  const a = Math.min((room.width - padded.width - (tight ? 0 : em)) / 2, b * 2.45);
  const radius = Math.min(a, b) * (tight ? 0.8 : 1);
  const pitch = { width: padded.width, height: padded.height * (tight ? 1 : 1.25) };
  const points = spread(outline(a, b, radius), count, pitch);

  const middle = { x: 0, y: 0, ...sized(shape.middle) };
  const taken = [middle, ...points.map(({ x, y }) => ({ x, y, ...padded }))];
  const places = points.map(({ x, y, inwards }) => {
    const bet = betBeside({ x, y, ...padded }, inwards, sized(shape.bet), taken);
    taken.push(bet);
    return { plate: { x, y, ...plate }, bet };
  });
  const lip = (tight ? 1.1 : 1.3) * em;
  const rail = { width: 2 * (a + lip), height: 2 * (b + lip), radius: radius + lip };
  return { em, tight, rail, middle, places };
}
