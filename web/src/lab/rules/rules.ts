import { useSearch } from "wouter";
import type { Casino } from "../../net/routes/casinos";
import type { Schema } from "../../net/types";
import { useStored, writeStored } from "../../ui";

export type Rules = Schema<"Rules">;

const STUDIED = "lab.rules.1";
// A visit from a table works on a copy of that table's rules, and leaves the lab's own alone.
const VISITED = "lab.table-rules.1";

const fromTable = (search: string) => new URLSearchParams(search).get("rules") === "table";

/** The same for the same rules, whatever the order of their fields. */
export function rulesKey(rules: Rules): string {
  return JSON.stringify(rules, Object.keys(rules).sort());
}

export function useFromTable(): boolean {
  return fromTable(useSearch());
}

/** The rules that the lab and the drills work with; null until some are chosen. */
export function useStudiedRules() {
  return useStored<Rules | null>(useFromTable() ? VISITED : STUDIED, null);
}

export function studyRules(rules: Rules): void {
  writeStored(fromTable(location.search) ? VISITED : STUDIED, rules);
}

/** The address at which a page of the lab or the drills shows a table's rules. */
export function visitWith(rules: Rules, path: string): string {
  writeStored(VISITED, rules);
  return `${path}${path.includes("?") ? "&" : "?"}rules=table`;
}

export function casinoWith(rules: Rules, casinos: readonly Casino[]): Casino | undefined {
  return casinos.find((casino) => rulesKey(casino.rules) === rulesKey(rules));
}
