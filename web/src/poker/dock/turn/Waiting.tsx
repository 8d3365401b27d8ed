import { Coins } from "lucide-react";
import { Button, useShortcuts } from "../../../ui";
import { useOpenDialog } from "../../dialogs";
import { nameAt, purchaseName, type Seat, showOnTable, useNight } from "../../night";
import { DealMeIn } from "../DealMeIn";
import { Figure, MyStack } from "../MyStack";
import { type AheadChoice, useAhead, usePlanInWords } from "./useAhead";

const switchFor = ({ label, chosen, disabledReason, toggle }: AheadChoice) => ({
  "aria-pressed": chosen,
  children: label,
  disabledReason,
  onClick: toggle,
});

const hasWayBack = ({ status, on_offer, plan }: Seat) =>
  (status === "busted" && !!on_offer) ||
  (status === "sitting_out" && plan === "sit_out") ||
  status === "owes_blinds";

/** Someone who was not dealt in gets their way into the next hand, not buttons that cannot work. */
function WayBack({ me }: { me: Seat }) {
  const open = useOpenDialog();
  if (me.status !== "busted") return <DealMeIn />;
  return (
    <Button variant="primary" icon={Coins} onClick={() => open({ kind: "buy", player: me.player })}>
      {purchaseName(me)}
    </Button>
  );
}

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
        {me && hasWayBack(me) ? (
          <WayBack me={me} />
        ) : ahead ? (
          <>
            <Button className="poker-fold" shortcut="F" {...switchFor(ahead.fold)} />
            <Button className="poker-stay" shortcut="C" {...switchFor(ahead.stay)} />
            <Button disabledReason={notYet}>Raise</Button>
          </>
        ) : (
          <>
            <Button disabledReason={notYet}>Fold</Button>
            <Button disabledReason={notYet}>Check</Button>
            <Button disabledReason={notYet}>Raise</Button>
          </>
        )}
      </div>
    </>
  );
}
