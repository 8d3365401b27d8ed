import { type FormEvent, useState } from "react";
import { toast } from "../ui";
import { reasonOf } from "./http";

/** It throws its refusal or, as a room's `attempt` does, gives the sentence. */
// biome-ignore lint/suspicious/noConfusingVoidType: `undefined` would not take a Promise<void>.
type Attempt = () => Promise<string | null | void>;

/** Sends one request at a time, and keeps the reason when it is refused. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  async function run(request: Attempt, onDone?: () => void) {
    if (busy) return;
    setBusy(true);
    setError(null);
    const refusal = (await request().catch(reasonOf)) ?? null;
    setBusy(false);
    setError(refusal);
    if (!refusal) onDone?.();
  }
  return { run, busy, error, setError };
}

/** The same for a form that has one thing to send. */
export function useSubmission(submit: () => Promise<unknown>) {
  const { run: attempt, busy, error, setError } = useAttempt();
  function run(event?: FormEvent) {
    event?.preventDefault();
    attempt(() => submit().then(() => null));
  }
  return { run, busy, error, forgetError: () => setError(null) };
}

/** The same for a button with no place for the reason, which is shown as a toast. */
export function useToastedAttempt() {
  const [busy, setBusy] = useState(false);
  async function run(request: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    await request().catch((error) => toast(reasonOf(error), "error"));
    setBusy(false);
  }
  return { run, busy };
}
