import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Answer } from "../net/useAnswer.ts";
import { Button, classes, Loading } from "../ui";
import { useSlow } from "./useSlow.ts";

const WARMING_UP = "Warming up. This takes a moment the first time.";

interface AwaitedProps<T> {
  answer: Answer<T>;
  /** Off where a refusal is about what was entered, and any change asks again. */
  retries?: boolean;
  children: (value: T) => ReactNode;
}

/** An answer from the server: the wait, the refusal, or the answer itself, dimmed while stale. */
export function Awaited<T>({ answer, retries = true, children }: AwaitedProps<T>) {
  const { value, error, loading, retry } = answer;
  const slow = useSlow(loading, 2500);
  if (error) return <Refused reason={error} onRetry={retries ? retry : undefined} />;
  if (value === undefined) return <Loading label={slow ? WARMING_UP : "Working it out"} />;
  return (
    <div className={classes("stack study-answer", loading && "study-stale")} aria-busy={loading}>
      {children(value)}
    </div>
  );
}

export function Refused({ reason, onRetry }: { reason: string; onRetry?: () => void }) {
  return (
    <div className="study-refused">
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
