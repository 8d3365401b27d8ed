import { ACTION_KEYS, ACTION_NAMES } from "../../lab/advice/plays";
import { Button, formatMoney, useShortcuts } from "../../ui";
import { useTable } from "../context";
import { stagger, useTipsiness } from "../drinks/tipsy";
import { nameOf, ownTurn } from "../selectors";
import type { Action } from "../types";
import "../../casinos/play-buttons.css";

export function Actions() {
  const { view, moving, focus, decide } = useTable();
  const turn = ownTurn(view);
  const plays: Action[] = ["hit", "stand", "double", "split"];
  const { rules } = view.settings;
  if (rules.surrender || rules.early_surrender !== "none") plays.push("surrender");
  const cost = turn?.insurance_cost ?? null;
  const offered: Action[] =
    cost !== null
      ? ["insure", "decline_insurance"]
      : turn && view.phase === "surrender"
        ? ["surrender", "decline_surrender"]
        : plays;
  const waiting = view.turn && !turn && `It is ${nameOf(view, view.turn.player)}'s turn.`;
  const take = (action: Action) => () => decide({ type: action });

  const keyed = moving ? offered : (turn?.actions ?? []);
  useShortcuts(Object.fromEntries(keyed.map((action) => [ACTION_KEYS[action], take(action)])));

  const tipsiness = useTipsiness(view.me);
  // By the stage at the deal, so that sobering up moves no button in mid-decision.
  const dealtAt = view.me?.service.tipsiness ?? 0;
  const staggers = stagger(offered.length, dealtAt, String(view.decision_version));
  return (
    <fieldset
      // Taps that hurried the deal along do not go on to play the hand.
      key={focus ? "dealt" : "dealing"}
      className="bj-actions play-buttons"
      aria-label="Your turn"
      data-tipsy={tipsiness}
      data-moving={moving || undefined}
    >
      {offered.map((action, index) => (
        <Button
          // A button that drink has moved is a new one, to a finger that is still tapping.
          key={`${action} ${staggers[index]?.["--place"]}`}
          size="large"
          data-action={action}
          style={staggers[index]}
          shortcut={ACTION_KEYS[action]}
          disabledReason={waiting || turn?.why_not[action]}
          // Not `busy`: a press while cards move must reach `decide`, which lands them.
          aria-busy={moving || undefined}
          onClick={take(action)}
        >
          {ACTION_NAMES[action]}
          {action === "insure" && cost !== null && ` for ${formatMoney(cost)}`}
        </Button>
      ))}
    </fieldset>
  );
}
