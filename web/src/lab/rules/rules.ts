import type { Casino } from "../../net/casinos";
import type { Schema } from "../../net/types";
import { useStored, writeStored } from "../../ui";

export type Rules = Schema<"Rules">;

const STUDIED = "lab.rules.1";

/** The same for the same rules, whatever the order of their fields. */
export function rulesKey(rules: Rules): string {
  return JSON.stringify(rules, Object.keys(rules).sort());
}

/** The rules that the lab and the drills work with; null until some are chosen. */
export function useStudiedRules() {
  return useStored<Rules | null>(STUDIED, null);
}

export function studyRules(rules: Rules): void {
  writeStored(STUDIED, rules);
}

export function casinoWith(rules: Rules, casinos: readonly Casino[]): Casino | undefined {
  return casinos.find((casino) => rulesKey(casino.rules) === rulesKey(rules));
}
