import type { QueryFilters } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, Refusal } from "../net/http";
import { queryClient } from "../net/useAnswer";

const EVERY_MS = 2000;

/** Unreachable, restarting or too busy, and not a refusal that asking again would repeat. */
const isPassing = (error: unknown) =>
  error instanceof Refusal && [0, 429, 503].includes(error.status);

/** Asks again for whatever an outage left unanswered, once the server is back. */
export function useRecovery(): void {
  useEffect(() => {
    const unanswered: QueryFilters = {
      type: "active",
      predicate: ({ state }) => isPassing(state.error),
    };
    const timer = setInterval(() => {
      if (queryClient.getQueryCache().findAll(unanswered).length === 0) return;
      api.GET("/healthz").then(
        () => queryClient.refetchQueries(unanswered),
        // Still down. The rows keep their message, without a flicker.
        () => {},
      );
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}
