import { get } from "./http.ts";
import type { Schema } from "./types.ts";
import { useAnswer } from "./useAnswer.ts";

export type Casino = Schema<"Casino">;

export function useCasinos() {
  return useAnswer("casinos", () => get<Casino[]>("/api/casinos"));
}
