import { ownIdentity, useClaimable } from "../../room";
import { Button } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { ledgerLine, money, useNight } from "../night";
import { Terms } from "./BetweenHands";

export function Unseated() {
  const { view, started } = useNight();
  const open = useOpenDialog();
  const claimable = useClaimable(view.room.identities);
  const line = ledgerLine(view, ownIdentity(view)?.player);
  const sit = { disabledReason: view.why_not_sit, onClick: () => open({ kind: "sit" }) };
  return (
    <>
      <Terms />
      {line && !view.tournament && (
        <p className="poker-waiting">
          Your result is {money(line.result, view.currency, true)}. Who pays whom is in the ledger.
        </p>
      )}
      <div className="poker-actions">
        {claimable.length > 0 && (
          <Button onClick={() => open({ kind: "claim" })}>I'm already in</Button>
        )}
        <Button variant="primary" {...sit}>
          {started ? "Join the game" : "Take a seat"}
        </Button>
      </div>
    </>
  );
}
