import { useState } from "react";
import { Button } from "../../ui";
import { systemTitle } from "../counting/words";
import type { Rules } from "../rules/rules";
import { inWords, useDeclared } from "./declared";
import { StrategyDialog } from "./StrategyDialog";
import "./strategy.css";

/** What the player is graded against, and the way to change it. */
export function DeclaredLine({ rules }: { rules: Rules }) {
  const strategy = useDeclared().value?.strategy;
  const [changing, setChanging] = useState(false);
  return (
    <div className="declared-line">
      <p>
        <span className="field-label">What I play</span> {strategy === null && "Basic strategy"}
        {strategy && `Counting with ${systemTitle(strategy.count.system)}: ${inWords(strategy)}`}
      </p>
      <Button aria-label="Change what I play" onClick={() => setChanging(true)}>
        Change
      </Button>
      {changing && <StrategyDialog rules={rules} onClose={() => setChanging(false)} />}
    </div>
  );
}
