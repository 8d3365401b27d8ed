import { Button, formatMoney, useShortcuts } from "../../ui";
import { useTable } from "../context";
import { stagger } from "../drinks/tipsy";
import { nameOf, ownTurn } from "../selectors";
import type { Action } from "../types";

export const ACTIONS: Record<Action, { label: string; key: string }> = {
  hit: { label: "Hit", key: "h" },
  stand: { label: "Stand", key: "s" },
  double: { label: "Double", key: "d" },
  split: { label: "Split", key: "p" },
  surrender: { label: "Surrender", key: "r" },
  insure: { label: "Insure", key: "i" },
  decline_insurance: { label: "No insurance", key: "n" },
};

export function Actions() {
  const { view, moving, inert, decide } = useTable();
  const turn = ownTurn(view);
  const plays: Action[] = ["hit", "stand", "double", "split"];
  if (view.settings.rules.surrender) plays.push("surrender");
  const cost = turn?.insurance_cost ?? null;
  const offered: Action[] = cost === null ? plays : ["insure", "decline_insurance"];
  const waiting = view.turn && !turn && `It is ${nameOf(view, view.turn.player)}'s turn.`;
  const take = (action: Action) => () => decide({ type: action });

  const keyed = moving ? offered : (turn?.actions ?? []);
  useShortcuts(Object.fromEntries(keyed.map((action) => [ACTIONS[action].key, take(action)])));

  const tipsiness = view.me?.service.tipsiness ?? 0;
  const staggers = stagger(offered.length, tipsiness, String(view.decision_version));
  return (
    <fieldset
      className="bj-actions"
      aria-label="Your move"
      data-tipsy={tipsiness}
      data-moving={moving || undefined}
    >
      {offered.map((action, index) => (
        <Button
          key={action}
          size="large"
          data-action={action}
          style={staggers[index]}
          shortcut={ACTIONS[action].key}
          disabledReason={waiting || turn?.why_not[action]}
          // Not `busy`: a press while cards move must reach `decide`, which lands them.
          aria-busy={inert || undefined}
          onClick={take(action)}
        >
          {ACTIONS[action].label}
          {action === "insure" && cost !== null && ` for ${formatMoney(cost)}`}
        </Button>
      ))}
    </fieldset>
  );
}
