import type { Unit } from "../format";

export interface Denomination {
  /** In dollars, or in chips. */
  face: number;
  colour: string;
  spots: string;
}

const WHITE: Denomination = { face: 1, colour: "#ece6d6", spots: "#2a5db0" };

/** The usual casino colours, largest first. */
const DENOMINATIONS: Denomination[] = [
  { face: 1_000_000, colour: "#7a5a22", spots: "#fbe3a1" },
  { face: 100_000, colour: "#16808c", spots: "#f7f0dc" },
  { face: 25_000, colour: "#8a1c40", spots: "#fbe3a1" },
  { face: 5000, colour: "#d1631c", spots: "#f7f0dc" },
  { face: 1000, colour: "#e2b021", spots: "#3a2a10" },
  { face: 500, colour: "#67369e", spots: "#f7f0dc" },
  { face: 100, colour: "#1f2026", spots: "#f7f0dc" },
  { face: 25, colour: "#1b8a4a", spots: "#f7f0dc" },
  { face: 10, colour: "#2260b8", spots: "#f7f0dc" },
  { face: 5, colour: "#c2272b", spots: "#f7f0dc" },
  WHITE,
];

/** Smallest first. */
export const CHIP_FACES = DENOMINATIONS.map(({ face }) => face).reverse();

const SMALL_CHANGE: Denomination = { face: 0.5, colour: "#dd8aa6", spots: "#f7f0dc" };

export const faceValue = (amount: number, unit: Unit) => (unit === "cents" ? amount / 100 : amount);

/** The colours of a chip of this face: those of the largest denomination within it. */
export function denominationOf(face: number): Denomination {
  return DENOMINATIONS.find((chip) => chip.face <= face) ?? SMALL_CHANGE;
}

/** The largest chips that make up an amount, cut off at `most`. Odd cents are one pink chip. */
export function chipsFor(amount: number, unit: Unit, most: number): Denomination[] {
  const chips: Denomination[] = [];
  let left = faceValue(amount, unit);
  while (left > 0 && chips.length < most) {
    const chip = denominationOf(left);
    chips.push(chip);
    left = chip === SMALL_CHANGE ? 0 : left - chip.face;
  }
  return chips;
}
