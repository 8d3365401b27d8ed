import type { Schema } from "../../net/types";
import { signed } from "../advice/plays";

export const VALUES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;

/** `+1`, `0`, `−½`, `+1½`. */
export function tagText(tag: number): string {
  if (Number.isInteger(tag)) return signed(tag);
  return `${tag < 0 ? "−" : "+"}${Math.trunc(Math.abs(tag)) || ""}½`;
}

/** The number that a player of this system acts on. */
export function countName({ balanced, starting_count }: Schema<"RatedSystem">): string {
  return balanced ? "true count" : `running count, from ${signed(starting_count)}`;
}
