import type { ReactNode } from "react";
import type { Answer } from "../net/useAnswer";
import { Button, Loading } from "../ui";
import { Problem } from "./forms";

interface Props<T> {
  answer: Answer<T>;
  children: (value: T) => ReactNode;
}

/** The answer once it has come, or why it has not. */
export function Answered<T>({ answer, children }: Props<T>) {
  if (answer.error) {
    return (
      <div className="row">
        <Problem>{answer.error}</Problem>
        <Button onClick={answer.retry}>Try again</Button>
      </div>
    );
  }
  return answer.value === undefined ? <Loading /> : children(answer.value);
}
