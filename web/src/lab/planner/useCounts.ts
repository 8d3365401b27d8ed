import { useEffect, useState } from "react";
import { reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { updatesOf } from "../simulator/updates";

type Question = Schema<"SimulationQuestion">;

/** What a simulation has found so far at each count. */
export interface Counts {
  counts: Schema<"CountResult">[];
  rounds: number;
  of: number;
}

interface Run {
  key: string;
  found?: Counts;
  error?: string;
}

// Long enough for a run of taps on a stepper to start only one simulation.
const SETTLE_MS = 300;
const BETWEEN_UPDATES_MS = 800;
// Fewer rounds than this give a ramp that is mostly noise.
const FIRST_PLAN_ROUNDS = 5_000_000;
// More would not fit in a request. Only freak counts of the largest tags are ever left out.
const MOST_COUNTS = 240;
const MOST_KEPT = 40;

const finished = new Map<string, Counts>();
// The server runs one at a time and lets few wait, so they wait here instead.
let line = Promise.resolve();
let waiting = 0;

function joinLine(work: () => Promise<void>) {
  waiting += 1;
  line = line.then(() => {
    waiting -= 1;
    return work();
  });
}

function commonest(counts: Counts["counts"]) {
  const kept = new Set(counts.toSorted((a, b) => b.rounds - a.rounds).slice(0, MOST_COUNTS));
  return counts.filter((each) => kept.has(each));
}

/**
 * Once it has a first answer, it lets any other game have one too, and starts again after them.
 * `shown` is then the rounds of that first answer.
 */
async function simulate(
  key: string,
  signal: AbortSignal,
  report: (run: Run) => void,
  shown = 0,
): Promise<void> {
  const known = finished.get(key);
  if (known || signal.aborted) return report({ key, found: known });
  const question: Question = JSON.parse(key);
  const turn = new AbortController();
  signal.addEventListener("abort", () => turn.abort());
  let reported = 0;
  try {
    for await (const update of updatesOf(question, turn.signal)) {
      if (update.type === "failed") return report({ key, error: update.detail });
      const { counts, rounds } = update.type === "done" ? update.result : update;
      const found = { counts: commonest(counts), rounds, of: question.rounds ?? rounds };
      if (update.type === "done") {
        if (finished.size >= MOST_KEPT) finished.clear();
        finished.set(key, found);
        return report({ key, found });
      }
      if (
        rounds >= Math.max(FIRST_PLAN_ROUNDS, shown) &&
        Date.now() - reported > BETWEEN_UPDATES_MS
      ) {
        reported = Date.now();
        report({ key, found });
        if (waiting && !shown) {
          turn.abort();
          return joinLine(() => simulate(key, signal, report, rounds));
        }
      }
    }
  } catch (error) {
    report({ key, error: reasonOf(error) });
  }
}

/** Simulates the question, unless it was simulated before, and sharpens as the rounds come in. */
export function useCounts(question: Question | undefined) {
  const key = question ? JSON.stringify(question) : "";
  const [run, setRun] = useState<Run>({ key: "" });
  const failed = run.key === key && run.error !== undefined;

  useEffect(() => {
    if (!key || failed || finished.has(key)) return;
    const stop = new AbortController();
    const report = (next: Run) => !stop.signal.aborted && setRun(next);
    const timer = setTimeout(() => joinLine(() => simulate(key, stop.signal, report)), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, failed]);

  const { found, error }: Partial<Run> = run.key === key ? run : {};
  return { key, found: finished.get(key) ?? found, error, retry: () => setRun({ key: "" }) };
}
