import type { Schema } from "./types";

/** The server said no, or could not be reached (status 0). The message is fit to show. */
export class Refusal extends Error {
  readonly status: number;

  constructor(problem: Pick<Schema<"Problem">, "status" | "detail">) {
    super(problem.detail);
    this.status = problem.status;
  }
}

export function unreachable(): Refusal {
  return new Refusal({ status: 0, detail: "The server cannot be reached. Is it still running?" });
}

export function reasonOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "Something went wrong. Please try again.";
}

export interface Request {
  token?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  signal?: AbortSignal;
}

type Method = "GET" | "POST" | "DELETE";

/** The raw answer, for downloads and streams. Anything but success throws a `Refusal`. */
export async function request(method: Method, path: string, given: Request = {}) {
  const { token, body, signal } = given;
  const isFile = body instanceof Blob;
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  if (body !== undefined) {
    headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  }
  const response = await fetch(new URL(path, location.origin).href, {
    method,
    headers,
    signal,
    body: isFile ? body : JSON.stringify(body),
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : unreachable();
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw typeof problem?.detail === "string" ? new Refusal(problem) : unreachable();
}

export async function get<Answer>(path: string, given?: Request): Promise<Answer> {
  return (await request("GET", path, given)).json();
}

export async function post<Answer>(path: string, body?: unknown, given?: Request): Promise<Answer> {
  return (await request("POST", path, { ...given, body })).json();
}
