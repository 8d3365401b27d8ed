import { ClipboardCheck, Printer, Spade } from "lucide-react";
import { Button } from "../../ui";
import { type Strategy, useRemoval } from "../counting/strategy";
import { PocketCard } from "../indices/PocketCard";
import type { Rules } from "../rules/rules";
import { usePracticeTable } from "../strategy/usePracticeTable";
import type { Stakes } from "./stakes";

interface PlanActionsProps {
  /** The game's name, if it has one. */
  game?: string;
  rules: Rules;
  strategy: Strategy;
  stakes: Stakes;
  /** Why the bets cannot be taken away: they are still those of another game. */
  outdated: string | false;
}

/** What can be done with a finished plan. */
export function PlanActions({ game, rules, strategy, stakes, outdated }: PlanActionsProps) {
  const system = useRemoval(rules).value?.chosen;
  const { sitDown, keyDialog } = usePracticeTable();
  // Someone has to play on while the counter sits out.
  const players = Math.max(stakes.players, stakes.sit_out_below === null ? 1 : 2);
  const terms = { ...stakes, rules, strategy, players };
  return (
    <div className="row plan-actions">
      <Button
        variant="primary"
        icon={Spade}
        disabledReason={outdated}
        onClick={() => sitDown(terms, false)}
      >
        Practise this game
      </Button>
      <Button
        icon={ClipboardCheck}
        disabledReason={
          outdated || (rules.continuous_shuffle && "A continuous shuffler cannot be counted.")
        }
        onClick={() => sitDown(terms, true)}
      >
        Test shoe
      </Button>
      {keyDialog}
      <Button
        icon={Printer}
        busy={!system}
        disabledReason={outdated}
        onClick={() => window.print()}
      >
        Pocket card
      </Button>
      {system && !outdated && (
        <PocketCard {...{ game, system }} rows={strategy.indices} ramp={strategy.ramp} />
      )}
    </div>
  );
}
