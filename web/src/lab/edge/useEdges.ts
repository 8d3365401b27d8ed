import { useQueries } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { reasonOf } from "../../net/http";
import { houseEdgeQuery } from "../../net/routes/casinos";
import { queryClient } from "../../net/useAnswer";
import { type Rules, rulesKey } from "../rules/rules";

// Long enough for a run of taps on a stepper to ask only once.
const SETTLE_MS = 250;

export type Edge = { pct: number } | { refused: string };

/** The house edge of each set of rules. They are asked in turn, to leave the coach room. */
export function useEdges(sets: readonly Rules[]): (rules: Rules) => Edge | undefined {
  const distinct = new Map(sets.map((rules) => [rulesKey(rules), rules]));
  const keys = [...distinct.keys()];
  const queries = [...distinct.values()].map(houseEdgeQuery);
  const results = useQueries(
    { queries: queries.map((query) => ({ ...query, enabled: false })) },
    queryClient,
  );

  const askAll = useEffectEvent(async (signal: AbortSignal) => {
    for (const query of queries) if (!signal.aborted) await queryClient.prefetchQuery(query);
  });
  const wanted = keys.join();
  useEffect(() => {
    if (!wanted) return;
    const stop = new AbortController();
    const timer = setTimeout(() => askAll(stop.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [wanted]);

  return (rules) => {
    const { data, error } = results[keys.indexOf(rulesKey(rules))] ?? {};
    if (data) return { pct: data.house_edge_pct };
    return error ? { refused: reasonOf(error) } : undefined;
  };
}
