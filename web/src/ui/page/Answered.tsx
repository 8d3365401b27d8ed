import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../buttons/Button";
import { Loading } from "./Page";
import "./Answered.css";

export interface Answer<T> {
  /** The latest answer. While `loading`, it is the answer to an earlier question. */
  value: T | undefined;
  error: string | undefined;
  /** The error is about the question itself, so the same question would get it again. */
  refused?: boolean;
  loading: boolean;
  retry: () => void;
}

export interface AnsweredProps<T> {
  answer: Answer<T>;
  /** Off where a refusal is about what was entered, and any change asks again. */
  retries?: boolean;
  waitingLabel?: string;
  children: (value: T) => ReactNode;
}

/** An answer from the server: the wait, the refusal, or the answer itself. */
export function Answered<T>({ answer, retries = true, waitingLabel, children }: AnsweredProps<T>) {
  const { value, error, retry } = answer;
  if (error) return <Refused reason={error} onRetry={retries ? retry : undefined} />;
  return value === undefined ? <Loading label={waitingLabel} /> : children(value);
}

export function Refused({ reason, onRetry }: { reason: string; onRetry?: () => void }) {
  return (
    <div className="refused">
      <CircleAlert size={20} aria-hidden />
      <p role="alert">{reason}</p>
      {onRetry && (
        <Button size="small" onClick={onRetry}>
          Try again
        </Button>
      )}
    </div>
  );
}
