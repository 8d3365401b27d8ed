import type { Schema } from "../../net/types";
import { signed } from "../advice/plays";

export const VALUES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;

type System = Schema<"Count">["system"];

const TITLES: Record<Extract<System, string>, string> = {
  "hi-lo": "Hi-Lo",
  ko: "KO",
  "hi-opt-1": "Hi-Opt I",
  "hi-opt-2": "Hi-Opt II",
  "omega-2": "Omega II",
  zen: "Zen",
  halves: "Halves",
};

export function systemTitle(system: System): string {
  return typeof system === "string" ? TITLES[system] : "your own tags";
}

/** `+1`, `0`, `−½`, `+1½`. */
export function tagText(tag: number): string {
  if (Number.isInteger(tag)) return signed(tag);
  return `${tag < 0 ? "−" : "+"}${Math.trunc(Math.abs(tag)) || ""}½`;
}

/** The number that a player of this system acts on. */
export function countName({ balanced, starting_count }: Schema<"RatedSystem">): string {
  return balanced ? "true count" : `running count, from ${signed(starting_count)}`;
}
