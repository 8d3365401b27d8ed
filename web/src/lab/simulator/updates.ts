import { api, dataOf, unreachable } from "../../net/http";
import type { Schema } from "../../net/types";

type Update = Schema<"SimulationProgress"> | Schema<"SimulationDone"> | Schema<"SimulationFailed">;

/** A simulation's progress, then its end. Aborting stops the server's work. */
export async function* updatesOf(
  question: Schema<"SimulationQuestion">,
  signal: AbortSignal,
): AsyncGenerator<Update> {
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
