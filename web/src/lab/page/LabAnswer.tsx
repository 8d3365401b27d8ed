import { Answered, type AnsweredProps, classes } from "../../ui";
import { useSlow } from "../useSlow";

const WARMING_UP = "Warming up. This takes a moment the first time.";

/** An analysis can be slow, so a long wait is explained and a stale answer is dimmed. */
export function LabAnswer<T>({ answer, children }: Pick<AnsweredProps<T>, "answer" | "children">) {
  const { loading, refused } = answer;
  const slow = useSlow(loading, 2500);
  return (
    <Answered
      answer={answer}
      retries={!refused}
      waitingLabel={slow ? WARMING_UP : "Working it out"}
    >
      {(value) => (
        <div
          className={classes("stack study-answer", loading && "study-stale")}
          aria-busy={loading}
        >
          {children(value)}
        </div>
      )}
    </Answered>
  );
}
