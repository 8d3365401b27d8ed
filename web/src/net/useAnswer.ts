import { useEffect, useRef, useState } from "react";
import { reasonOf } from "./http";

export interface Answer<T> {
  /** The latest answer. While `loading`, it is the answer to an earlier key. */
  value: T | undefined;
  error: string | undefined;
  loading: boolean;
  retry: () => void;
}

/** Asks once for each `key`, and not at all while it is null. Late answers are dropped. */
export function useAnswer<T>(key: string | number | null, ask: () => Promise<T>): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ question?: string; value?: T; error?: string }>({});
  const question = key === null ? undefined : `${attempt} ${key}`;
  const latestAsk = useRef(ask);
  latestAsk.current = ask;

  useEffect(() => {
    if (question === undefined) return;
    let wanted = true;
    latestAsk.current().then(
      (value) => wanted && setResult({ question, value }),
      (error: unknown) => wanted && setResult({ question, error: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [question]);

  const current = result.question === question;
  return {
    value: question === undefined ? undefined : result.value,
    error: current ? result.error : undefined,
    loading: question !== undefined && !current,
    retry: () => setAttempt((count) => count + 1),
  };
}
