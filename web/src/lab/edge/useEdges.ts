import { useEffect, useEffectEvent, useState } from "react";
import { post, reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { type Rules, rulesKey } from "../rules/rules";

// Long enough for a run of taps on a stepper to ask only once.
const SETTLE_MS = 250;

export type Edge = { pct: number } | { refused: string };

/** The house edge of each set of rules. They are asked in turn, to leave the coach room. */
export function useEdges(sets: readonly Rules[]): (rules: Rules) => Edge | undefined {
  const [known, setKnown] = useState<Record<string, Edge>>({});
  const askAll = useEffectEvent(async (signal: AbortSignal) => {
    for (const rules of sets) {
      const key = rulesKey(rules);
      if (known[key] && "pct" in known[key]) continue;
      const edge = await post<Schema<"HouseEdge">>("/api/analysis/edge", { rules }).then(
        (answer) => ({ pct: answer.house_edge_pct }),
        (error: unknown) => ({ refused: reasonOf(error) }),
      );
      setKnown((others) => ({ ...others, [key]: edge }));
      if (signal.aborted) return;
    }
  });
  const wanted = sets.map(rulesKey).join();
  useEffect(() => {
    if (!wanted) return;
    const stop = new AbortController();
    const timer = setTimeout(() => askAll(stop.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [wanted]);
  return (rules) => known[rulesKey(rules)];
}
