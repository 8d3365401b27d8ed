import { get } from "../net/http.ts";
import type { Schema } from "../net/types.ts";
import { useAnswer } from "../net/useAnswer.ts";
import { type Rules, rulesKey } from "./rules.ts";

export type Casino = Schema<"Casino">;

export function useCasinos() {
  return useAnswer("casinos", () => get<Casino[]>("/api/casinos"));
}

export function casinoWith(rules: Rules, casinos: readonly Casino[]): Casino | undefined {
  return casinos.find((casino) => rulesKey(casino.rules) === rulesKey(rules));
}
