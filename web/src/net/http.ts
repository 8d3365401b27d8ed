import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Schema } from "./types";

/**
 * The server said no, or could not be reached (status 0). The message is fit to show, and may be
 * reworded: logic goes by the `code`.
 */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(problem: Pick<Schema<"Problem">, "status" | "code" | "detail">) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

export function unreachable(detail = "The server cannot be reached. Is it still running?") {
  return new Refusal({ status: 0, code: "unreachable", detail });
}

/** A private server opens a table or a club only for its operator's key. */
export function asksForKey(error: unknown): error is Refusal {
  return error instanceof Refusal && ["key_needed", "wrong_key"].includes(error.code);
}

export function reasonOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "Something went wrong. Please try again.";
}

/** The server's routes, typed from its schema. Anything but success throws a `Refusal`. */
export const api = createClient<paths>({ baseUrl: location.origin });

api.use({
  async onResponse({ response }) {
    if (response.ok) return;
    // A proxy in front of a stopped server answers with a page of its own.
    const problem = await response.json().catch(() => null);
    throw typeof problem?.detail === "string" ? new Refusal(problem) : unreachable();
  },
  onError: ({ request }) => (request.signal.aborted ? undefined : unreachable()),
});

/** The body of the answer to a call of `api`. */
export async function dataOf<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
  const { data } = await call;
  if (data === undefined) throw unreachable();
  return data;
}

export function bearer(token: string) {
  return { Authorization: `Bearer ${token}` };
}

/** The options that address a route under `/api/rooms/{code}`, as a member if given a token. */
export function inRoom(code: string, token?: string) {
  return { params: { path: { code } }, headers: token ? bearer(token) : {} };
}
