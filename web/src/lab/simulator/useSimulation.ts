import { useEffect, useRef, useState } from "react";
import { api, dataOf, reasonOf, unreachable } from "../../net/http";
import type { Schema } from "../../net/types";
import { announce } from "../../ui";
import { FIRST_PLAN, type Question } from "./plan";

export type Progress = Schema<"SimulationProgress">;
export type Result = Schema<"SimulationResult">;
type Update = Progress | Schema<"SimulationDone"> | Schema<"SimulationFailed">;

export type Run =
  | { state: "none" }
  | { state: "running" | "cancelled"; progress: Progress }
  | { state: "done"; result: Result; question: Question }
  | { state: "failed"; reason: string };

async function* updatesOf(question: Question, signal: AbortSignal): AsyncGenerator<Update> {
  const stream = await dataOf(
    api.POST("/api/analysis/simulate", { body: question, signal, parseAs: "stream" }),
  );
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read().catch(() => ({ done: true, value: "" }));
    if (done) break;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  // A whole answer ends with its result, after which nobody reads on.
  throw unreachable();
}

/** One simulation at a time. Dropping its request, as leaving the lab does, stops the server. */
export function useSimulation() {
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [run, setRun] = useState<Run>({ state: "none" });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(question: Question) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const nothingYet = {
      rounds: 0,
      of: question.rounds,
      house_edge_pct: 0,
      standard_error_pct: 0,
      counts: [],
    };
    setRun({ state: "running", progress: { type: "progress", ...nothingYet } });
    try {
      for await (const update of updatesOf(question, signal)) {
        if (signal.aborted) return;
        if (update.type === "failed") return setRun({ state: "failed", reason: update.detail });
        if (update.type === "done") {
          announce("The simulation has finished.");
          return setRun({ state: "done", result: update.result, question });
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
