import { type ReactNode, useState } from "react";
import { Button } from "../../ui";
import { useNight } from "../night";
import "./several.css";

interface Props {
  /** A winner has been tapped on the table, which answers "once". */
  answered: boolean;
  children: ReactNode;
}

/** Where the house runs it twice, an all-in asks how often before it asks who wins. */
export function RunIt({ answered, children }: Props) {
  const { view, send } = useNight();
  const [once, setOnce] = useState(false);
  if (answered && !once) setOnce(true);
  const open = view.may_run_it && view.this_hand?.can_run_it && view.this_hand.boards === 1;
  if (once || !open || view.shown) return children;
  return (
    <div className="poker-question">
      <p>How many times is the rest of the board dealt?</p>
      <div className="poker-actions">
        <Button variant="primary" onClick={() => setOnce(true)}>
          Once
        </Button>
        <Button onClick={() => send({ type: "run_it", times: 2 })}>Twice</Button>
        <Button onClick={() => send({ type: "run_it", times: 3 })}>Three times</Button>
      </div>
    </div>
  );
}
