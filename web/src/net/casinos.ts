import { get } from "./http";
import type { Schema } from "./types";
import { useAnswer } from "./useAnswer";

export type Casino = Schema<"Casino">;

export function useCasinos() {
  return useAnswer("casinos", () => get<Casino[]>("/api/casinos"));
}
