import { Printer } from "lucide-react";
import { Button } from "../../ui";
import { type Strategy, useRemoval } from "../counting/strategy";
import { PocketCard } from "../indices/PocketCard";
import type { Rules } from "../rules/rules";
import type { Stakes } from "./stakes";

interface PlanActionsProps {
  /** The game's name, if it has one. */
  game?: string;
  rules: Rules;
  strategy: Strategy;
  stakes: Stakes;
}

/** What can be done with a finished plan. */
export function PlanActions({ game, rules, strategy }: PlanActionsProps) {
  const system = useRemoval(rules).value?.chosen;
  return (
    <div className="row">
      <Button icon={Printer} busy={!system} onClick={() => window.print()}>
        Pocket card
      </Button>
      {system && <PocketCard {...{ game, system }} rows={strategy.indices} ramp={strategy.ramp} />}
    </div>
  );
}
