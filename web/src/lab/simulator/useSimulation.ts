import { useEffect, useRef, useState } from "react";
import { reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { announce } from "../../ui";
import { FIRST_PLAN, type Question } from "./plan";
import { updatesOf } from "./updates";

export type Progress = Schema<"SimulationProgress">;
export type Result = Schema<"SimulationResult">;

export type Run =
  | { state: "none" }
  | { state: "running" | "cancelled"; progress: Progress }
  | { state: "done"; result: Result; question: Question; dollars: boolean }
  | { state: "failed"; reason: string };

/** One simulation at a time. Dropping its request, as leaving the lab does, stops the server. */
export function useSimulation() {
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [run, setRun] = useState<Run>({ state: "none" });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(question: Question) {
    running.current?.abort();
    running.current = new AbortController();
    const dollars = plan.betting === "planned";
    const { signal } = running.current;
    const nothingYet = { rounds: 0, of: question.rounds, house_edge_pct: 0, standard_error_pct: 0 };
    setRun({ state: "running", progress: { type: "progress", counts: [], ...nothingYet } });
    try {
      for await (const update of updatesOf(question, signal)) {
        if (signal.aborted) return;
        if (update.type === "failed") return setRun({ state: "failed", reason: update.detail });
        if (update.type === "done") {
          announce("The simulation has finished.");
          return setRun({ state: "done", result: update.result, question, dollars });
        }
        setRun({ state: "running", progress: update });
      }
    } catch (error) {
      if (!signal.aborted) setRun({ state: "failed", reason: reasonOf(error) });
    }
  }

  function cancel() {
    running.current?.abort();
    setRun((now) => (now.state === "running" ? { ...now, state: "cancelled" } : now));
  }

  return { plan, setPlan, run, start, cancel };
}

export type Simulation = ReturnType<typeof useSimulation>;
