import { useClaimable } from "../../room";
import { Button } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { MyBalance } from "../money/MyBalance";
import { useNight } from "../night";
import { Terms } from "./BetweenHands";

export function Unseated() {
  const { view } = useNight();
  const open = useOpenDialog();
  const claimable = useClaimable(view.room.identities);
  const asking = view.room.claims.some(({ member }) => member === view.room.you);
  const whyNot = asking ? "You have asked for a seat. Wait for the host." : view.why_not_sit;
  const sit = { disabledReason: whyNot, onClick: () => open({ kind: "sit" }) };
  return (
    <>
      <Terms />
      <MyBalance className="poker-waiting" />
      <div className="poker-actions">
        {claimable.length > 0 && (
          <Button onClick={() => open({ kind: "claim" })}>I'm already in</Button>
        )}
        <Button variant="primary" {...sit}>
          Take a seat
        </Button>
      </div>
    </>
  );
}
