import { type CSSProperties, useEffect, useReducer } from "react";
import { useRoom } from "../../net/room";
import type { Me } from "../types";
import "./tipsy.css";

/** By the server's stage, from 0. */
export const TIPSINESS = ["Sober", "Merry", "Tipsy", "Woozy", "Seeing double"];

/** The stage now. The server says when each one wears off, so it falls without a word from it. */
export function useTipsiness(me: Me | null): number {
  const { now } = useRoom();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const ahead = me?.service.sobers_at.filter((moment) => moment > now()) ?? [];
  const next = ahead[0];
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(redraw, next - now() + 50);
    return () => clearTimeout(timer);
  });
  return ahead.length;
}

const SWAPS_FROM = 4;

function hash(text: string): number {
  let value = 7;
  for (const letter of text) value = (value * 31 + letter.charCodeAt(0)) % 65_521;
  return value;
}

type Stagger = CSSProperties & { "--nth": number; "--tint": string; "--place": number };

/**
 * Each button's style for this decision. Only the drawing changes: the page keeps its order, so
 * keys, Tab and screen readers are as they were.
 */
export function stagger(buttons: number, tipsiness: number, decision: string): Stagger[] {
  const seed = hash(decision);
  // Never a whole turn, so that every button is somewhere else than usual.
  const shift = 1 + (seed % Math.max(buttons - 1, 1));
  return Array.from({ length: buttons }, (_, nth) => ({
    "--nth": nth,
    "--tint": `${50 + ((seed + nth * 97) % 260)}deg`,
    "--place": tipsiness >= SWAPS_FROM ? (nth + shift) % buttons : nth,
  }));
}
