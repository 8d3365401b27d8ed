import { api, dataOf } from "../http";
import type { Schema } from "../types";
import { UNCHANGING, useAnswer } from "../useAnswer";

export type Casino = Schema<"Casino">;
type Rules = Schema<"Rules">;

export function useCasinos() {
  return useAnswer(["casinos"], () => dataOf(api.GET("/api/casinos")), UNCHANGING);
}

export function houseEdgeQuery(rules: Rules) {
  return {
    queryKey: ["house edge", rules],
    queryFn: () => dataOf(api.POST("/api/analysis/edge", { body: { rules } })),
    ...UNCHANGING,
  };
}

export function useHouseEdge(rules: Rules) {
  const { queryKey, queryFn } = houseEdgeQuery(rules);
  return useAnswer(queryKey, queryFn, UNCHANGING);
}
