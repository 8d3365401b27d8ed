import { Button, useShortcuts } from "../../../ui";
import { nameAt, showOnTable, useNight } from "../../night";
import { Figure, MyStack } from "../MyStack";
import { type AheadChoice, useAhead, usePlanInWords } from "./useAhead";

const switchFor = ({ label, chosen, disabledReason, toggle }: AheadChoice) => ({
  "aria-pressed": chosen,
  children: label,
  disabledReason,
  onClick: toggle,
});

/** A player's own buttons while the turn is another's. Each stands where its real one will. */
export function Waiting({ seat }: { seat: number }) {
  const { view, me } = useNight();
  const ahead = useAhead();
  const plan = usePlanInWords();
  const notYet = `It is ${nameAt(view, seat)}’s turn.`;
  useShortcuts({ f: ahead?.fold.toggle, c: !ahead?.stay.disabledReason && ahead?.stay.toggle });
  return (
    <>
      <MyStack>
        {view.my_to_call > 0 && (
          <Figure label="To call">{showOnTable(view, view.my_to_call)}</Figure>
        )}
      </MyStack>
      <p className="poker-waiting">{plan ?? me?.note ?? "Waiting for your turn"}</p>
      <div className="poker-actions" data-ahead={!!ahead || undefined}>
        {ahead ? (
          <>
            <Button className="poker-fold" shortcut="F" {...switchFor(ahead.fold)} />
            <Button className="poker-stay" shortcut="C" {...switchFor(ahead.stay)} />
          </>
        ) : (
          <>
            <Button disabledReason={notYet}>Fold</Button>
            <Button disabledReason={notYet}>Check</Button>
          </>
        )}
        <Button disabledReason={notYet}>Raise</Button>
      </div>
    </>
  );
}
