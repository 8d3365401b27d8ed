import { type FormEvent, useState } from "react";
import { reasonOf } from "../net/http";

/** Sends a form once at a time, and keeps the reason when it is refused. */
export function useSubmission(submit: () => Promise<unknown>) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  function run(event?: FormEvent) {
    event?.preventDefault();
    if (state.busy) return;
    setState({ busy: true });
    submit().then(
      () => setState({}),
      (error: unknown) => setState({ error: reasonOf(error) }),
    );
  }
  return { ...state, run, forgetError: () => setState(({ busy }) => ({ busy })) };
}
