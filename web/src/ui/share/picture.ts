import { box, type Pen, rule, sizeToFit, spaced, stroke, write } from "./pen";
import type { Shareable, ShareLine, ShareSection } from "./shareable";

const COLUMN = 904;
const MARGIN = 88;
const GUTTER = 48;
const HEAD = 330;
const FOOT = 170;
const LINE = 100;
const HEADING = 92;
const PADDING = 14;
const BETWEEN = 20;
/** Chat apps shrink a tall picture until it cannot be read, so a long list gets two columns. */
const MOST_IN_ONE_COLUMN = 18;
const MOST_LINES = 40;

const DISPLAY = '"Fraunces Variable", Georgia, serif';
const TEXT = '"Inter Variable", system-ui, sans-serif';
const GOLD = "#e6bd63";
const INKS = { plain: "#f5eedd", good: "#86e8b0", bad: "#ff9f95", muted: "#b4c2b0" };
const MEDALS = [
  ["#fbe3a1", "#c8963a"],
  ["#f4f4f0", "#a3a8ab"],
  ["#f0b98a", "#a9642e"],
];
const DIAMOND = "M0-31Q6-10 20 0 6 10 0 31-6 10-20 0-6-10 0-31Z";

function felt(pen: Pen, width: number, height: number) {
  const reach = Math.max(width, height);
  const light = pen.createRadialGradient(width / 2, 170, 0, width / 2, 170, reach);
  light.addColorStop(0, "#1c8555");
  light.addColorStop(0.42, "#0f5737");
  light.addColorStop(1, "#06281a");
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "rgba(0, 0, 0, 0.04)";
  for (let at = 0; at < reach; at += 6) {
    pen.fillRect(at, 0, 2, height);
    pen.fillRect(0, at, width, 2);
  }
  box(pen, 30, 30, width - 60, height - 60, 34);
  stroke(pen, "rgba(230, 189, 99, 0.75)", 3);
  box(pen, 42, 42, width - 84, height - 84, 24);
  stroke(pen, "rgba(230, 189, 99, 0.28)", 1.5);
}

function diamond(pen: Pen, x: number, y: number, scale: number) {
  pen.setTransform(scale, 0, 0, scale, x, y);
  pen.fillStyle = GOLD;
  pen.fill(new Path2D(DIAMOND));
  pen.resetTransform();
}

function head(pen: Pen, { from, title, about }: Shareable, width: number) {
  const centred = { align: "center", room: width - 2 * MARGIN } as const;
  write(pen, spaced(from), width / 2, 118, { font: `600 30px ${TEXT}`, ink: GOLD, ...centred });
  const font = `600 ${sizeToFit(pen, title, DISPLAY, [48, 84], centred.room)}px ${DISPLAY}`;
  write(pen, title, width / 2, 194, { font, ink: INKS.plain, ...centred });
  write(pen, about, width / 2, 270, { font: `400 32px ${TEXT}`, ink: "#d9dcc6", ...centred });
}

function foot(pen: Pen, width: number, height: number) {
  const [middle, y] = [width / 2, height - 104];
  const font = `600 34px ${DISPLAY}`;
  const half = write(pen, "Feltside", middle, y, { font, ink: GOLD, align: "center" }) / 2;
  for (const side of [-1, 1]) {
    diamond(pen, middle + side * (half + 32), y, 0.4);
    rule(pen, middle + side * (half + 60), middle + side * 260, y, "rgba(230, 189, 99, 0.4)");
  }
}

/** The first three get a poker chip, unless they lost. */
function rankMark(pen: Pen, rank: number, lost: boolean, x: number, y: number) {
  const [light, dark] = (!lost && MEDALS[rank - 1]) || [];
  if (light && dark) {
    const metal = pen.createLinearGradient(x, y - 31, x, y + 31);
    metal.addColorStop(0, light);
    metal.addColorStop(1, dark);
    pen.beginPath();
    pen.arc(x, y, 31, 0, 2 * Math.PI);
    pen.fillStyle = metal;
    pen.fill();
    pen.beginPath();
    pen.arc(x, y, 27, 0, 2 * Math.PI);
    pen.setLineDash([9, (2 * Math.PI * 27) / 8 - 9]);
    stroke(pen, "rgba(27, 20, 8, 0.45)", 7);
    pen.setLineDash([]);
  }
  const ink = light ? "#1b1408" : INKS.muted;
  write(pen, String(rank), x, y + 2, { font: `700 31px ${TEXT}`, ink, align: "center" });
}

function arrow(pen: Pen, x: number, y: number) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x + 34, y);
  pen.moveTo(x + 23, y - 11);
  pen.lineTo(x + 34, y);
  pen.lineTo(x + 23, y + 11);
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  stroke(pen, GOLD, 3.5);
}

function line(pen: Pen, each: ShareLine, x: number, y: number, ranked: boolean) {
  const { rank, name, to, detail, figure, tone } = each;
  const [left, right] = [x + (ranked ? 112 : 36), x + COLUMN - 36];
  const amount = { font: `600 46px ${DISPLAY}`, ink: INKS[tone || "plain"], room: 380 };
  const room = right - left - write(pen, figure, right, y + 2, { ...amount, align: "right" }) - 28;
  if (rank) rankMark(pen, rank, tone === "bad", x + 58, y);
  const size = sizeToFit(pen, name + (to ?? ""), TEXT, [30, 38], room - (to ? 70 : 0));
  const names = { font: `600 ${size}px ${TEXT}`, ink: tone === "muted" ? INKS.muted : INKS.plain };
  const level = detail ? y - 16 : y + 1;
  if (to) {
    pen.font = names.font;
    const forPayer = room - 70 - Math.min(pen.measureText(to).width, (room - 70) / 2);
    const taken = write(pen, name, left, level, { ...names, room: forPayer }) + 70;
    arrow(pen, left + taken - 52, level);
    write(pen, to, left + taken, level, { ...names, room: room - taken + 1 });
  } else write(pen, name, left, level, { ...names, room });
  if (detail) write(pen, detail, left, y + 25, { font: `400 25px ${TEXT}`, ink: INKS.muted, room });
}

function heightOf({ heading, lines }: ShareSection): number {
  return (heading === undefined ? 0 : HEADING) + Math.max(lines.length, 1) * LINE + 2 * PADDING;
}

function section(pen: Pen, each: ShareSection, x: number, y: number) {
  const { heading, lines, otherwise = "" } = each;
  const top = y + (heading === undefined ? 0 : HEADING);
  const centre = x + COLUMN / 2;
  const centred = { align: "center", room: COLUMN - 72 } as const;
  if (heading) {
    write(pen, spaced(heading), centre, top - 38, {
      font: `600 26px ${TEXT}`,
      ink: GOLD,
      ...centred,
    });
  }
  box(pen, x, top, COLUMN, y + heightOf(each) - top, 26);
  pen.fillStyle = "rgba(4, 18, 12, 0.62)";
  pen.fill();
  stroke(pen, "rgba(233, 214, 170, 0.2)", 2);
  const middleOf = (index: number) => top + PADDING + (index + 0.5) * LINE;
  if (!lines.length) {
    write(pen, otherwise, centre, middleOf(0), {
      font: `400 34px ${TEXT}`,
      ink: INKS.plain,
      ...centred,
    });
  }
  const ranked = lines.some(({ rank }) => rank);
  lines.forEach((one, index) => {
    const above = middleOf(index) - LINE / 2;
    if (index) rule(pen, x + 28, x + COLUMN - 28, above, "rgba(233, 214, 170, 0.11)");
    line(pen, one, x, middleOf(index), ranked);
  });
}

function cutShort(each: ShareSection, most: number): ShareSection {
  const over = each.lines.length - most + 1;
  const rest: ShareLine = { name: `and ${over} more`, figure: "", tone: "muted" };
  return over > 1 ? { ...each, lines: [...each.lines.slice(0, most - 1), rest] } : each;
}

function inColumns(sections: ShareSection[]): ShareSection[][] {
  const [first, ...rest] = sections;
  const count = sections.reduce((sum, { lines }) => sum + lines.length, 0);
  if (!first || count <= MOST_IN_ONE_COLUMN) return [sections];
  if (rest.some(({ lines }) => lines.length > 1)) {
    const shown = (each: ShareSection) => cutShort({ heading: "", ...each }, MOST_LINES * 0.6);
    return [[shown(first)], rest.map(shown)];
  }
  const { heading, lines } = cutShort(first, MOST_LINES);
  const half = Math.ceil(lines.length / 2);
  const continued = { heading: heading && "", lines: lines.slice(half) };
  return [[{ heading, lines: lines.slice(0, half) }], [continued, ...rest]];
}

/** A JPEG: the felt makes a PNG of megabytes. Canvas needs no secure context, so plain HTTP will do. */
export async function drawPicture(shareable: Shareable): Promise<Blob> {
  // The fonts come in parts by alphabet, and a canvas does not wait for one.
  const letters = JSON.stringify(shareable);
  const fonts = [DISPLAY, TEXT].map((family) => document.fonts.load(`600 40px ${family}`, letters));
  await Promise.allSettled(fonts);

  const columns = inColumns(shareable.sections);
  const heights = columns.map((sections) =>
    sections.reduce((sum, each) => sum + heightOf(each) + BETWEEN, -BETWEEN),
  );
  const top = columns[0]?.[0]?.heading === undefined ? HEAD : HEAD - 30;
  const canvas = document.createElement("canvas");
  canvas.width = 2 * MARGIN + columns.length * (COLUMN + GUTTER) - GUTTER;
  canvas.height = top + Math.max(...heights) + FOOT;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas");
  felt(pen, canvas.width, canvas.height);
  head(pen, shareable, canvas.width);
  columns.forEach((sections, index) => {
    let y = top;
    for (const each of sections) {
      section(pen, each, MARGIN + index * (COLUMN + GUTTER), y);
      y += heightOf(each) + BETWEEN;
    }
  });
  foot(pen, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("No picture"))),
      "image/jpeg",
      0.92,
    ),
  );
}
