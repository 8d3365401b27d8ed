import type { CSSProperties } from "react";
import "./tipsy.css";

/** By the server's stage, from 0. */
export const TIPSINESS = ["Sober", "Merry", "Tipsy", "Woozy", "Seeing double"];

const SWAPS_FROM = 4;

function hash(text: string): number {
  let value = 7;
  for (const letter of text) value = (value * 31 + letter.charCodeAt(0)) % 65_521;
  return value;
}

/**
 * Each button's style for this decision. Only the drawing changes: the page keeps its order, so
 * keys, Tab and screen readers are as they were.
 */
export function stagger(buttons: number, tipsiness: number, decision: string): CSSProperties[] {
  const seed = hash(decision);
  // Never a whole turn, so that every button is somewhere else than usual.
  const shift = 1 + (seed % Math.max(buttons - 1, 1));
  return Array.from({ length: buttons }, (_, nth) => ({
    "--nth": nth,
    "--tint": `${50 + ((seed + nth * 97) % 260)}deg`,
    "--place": tipsiness >= SWAPS_FROM ? (nth + shift) % buttons : nth,
  })) as CSSProperties[];
}
