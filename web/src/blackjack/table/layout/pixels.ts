import type { CSSProperties } from "react";
import type { Size } from "../../../ui";
import type { Point } from "./geometry";

/** Lengths for the style sheet: `{ x: 4 }` becomes `--x: 4px`. */
export function pixels(lengths: Record<string, number>): CSSProperties {
  const entries = Object.entries(lengths);
  return Object.fromEntries(entries.map(([name, length]) => [`--${name}`, `${length}px`]));
}

export function centredOn({ x, y, width, height }: Point & Size): CSSProperties {
  return { left: x - width / 2, top: y - height / 2, width, height };
}
