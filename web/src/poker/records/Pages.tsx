import { type ReactNode, useRef, useState } from "react";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button } from "../../ui";
import { useNight } from "../night";

interface Props<Page> {
  name: string;
  read: (before?: number) => Promise<Page>;
  /** The newest page is read again when this changes. */
  freshness: string | number;
  children: (page: Page) => ReactNode;
}

/** A long history, one page at a time from the newest. */
export function Pages<Page extends { older: number | null }>(props: Props<Page>) {
  const { code } = useNight();
  const [trail, setTrail] = useState<number[]>([]);
  const before = trail[trail.length - 1];
  const key = [props.name, code, before ?? { newest: props.freshness }];
  const answer = useAnswer(key, () => props.read(before));
  const top = useRef<HTMLDivElement>(null);
  function turnTo(pages: number[]) {
    setTrail(pages);
    top.current?.closest(".dialog-body")?.scrollTo(0, 0);
  }
  const older = answer.value?.older;
  return (
    <div className="stack" ref={top}>
      <Answered answer={answer}>{props.children}</Answered>
      {(before || older) && (
        <div className="row">
          <Button
            disabledReason={!before && "These are the newest."}
            onClick={() => turnTo(trail.slice(0, -1))}
          >
            Newer
          </Button>
          <Button
            busy={answer.loading}
            disabledReason={!older && "These are the oldest."}
            onClick={() => older && turnTo([...trail, older])}
          >
            Older
          </Button>
        </div>
      )}
    </div>
  );
}

export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}
