import { CheckCheck } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../net/types";
import { Button, useShortcuts } from "../../ui";
import { Confirm } from "../forms";
import { type NightCommand, nameAt, showOnTable, useNight } from "../night";
import { Figure, MyStack } from "./MyStack";
import { RaiseDialog } from "./RaiseDialog";

type Turn = Schema<"HoldemTurn">;
type Choice = Schema<"TurnChoice">;
type Question = { title: string; label: string; command: NightCommand };

interface Props {
  turn: Turn;
}

function useFoldAhead() {
  const { view, me, send } = useNight();
  if (!me || !view.may_fold_ahead) return null;
  const fold = !view.folding_ahead;
  return {
    "aria-pressed": view.folding_ahead,
    children: fold ? "Fold ahead" : "Will fold",
    onClick: () => send({ type: "fold_ahead", seat: me.seat, hand: view.hand, fold }),
  };
}

function Waiting({ turn }: Props) {
  const { view, me } = useNight();
  const foldAhead = useFoldAhead();
  const notYet = `It is ${nameAt(view, turn.seat)}’s turn.`;
  useShortcuts({ f: foldAhead?.onClick });
  return (
    <>
      <MyStack>
        {view.my_to_call > 0 && (
          <Figure label="To call">{showOnTable(view, view.my_to_call)}</Figure>
        )}
      </MyStack>
      <p className="poker-waiting">
        {view.folding_ahead
          ? "You fold when your turn comes. Tap again to stay in."
          : (me?.note ?? "Waiting for your turn")}
      </p>
      <div className="poker-actions">
        {foldAhead ? (
          <Button className="poker-fold" shortcut="F" {...foldAhead} />
        ) : (
          <Button disabledReason={notYet}>Fold</Button>
        )}
        <Button disabledReason={notYet}>{view.my_to_call ? "Call" : "Check"}</Button>
        <Button disabledReason={notYet}>Raise</Button>
      </div>
    </>
  );
}

function Acting({ turn }: Props) {
  const { view, me, send } = useNight();
  const foldAhead = useFoldAhead();
  const decision = view.decision_version;
  // A dialog belongs to the decision that opened it, and goes when that does.
  const [asked, setAsked] = useState<{ decision: number; what: Question | "raise" } | null>(null);
  if (asked && asked.decision !== decision) setAsked(null);
  const ask = (what: Question | "raise") => setAsked({ decision, what });
  const close = () => setAsked(null);
  const [amount, setAmount] = useState<{ decision: number; to: number | null }>();

  const byType = Object.fromEntries(turn.choices.map((choice) => [choice.type, choice]));
  const { fold, check, call, raise } = byType as Record<Choice["type"], Choice>;
  const stay = check.why_not ? call : check;
  const name = nameAt(view, turn.seat);
  const mine = turn.seat === me?.seat;
  // A host who also plays must not mistake the turn of someone with a phone for their own.
  const actingForOther =
    me && !mine && view.seats.some(({ seat, linked }) => seat === turn.seat && linked);

  function act(command: NightCommand, title: string | null, label: string) {
    if (title) ask({ title, label, command });
    else send(command);
  }
  const onFold = () => act({ type: "fold" }, fold.confirm, "Fold");
  const onStay = () => act({ type: stay === call ? "call" : "check" }, stay.confirm, "All-in");
  const raiseTo = (to: number) =>
    act({ type: "raise", to }, to === turn.max_raise_to ? raise.confirm : null, "All-in");
  const toCall = <Figure label="To call">{showOnTable(view, turn.to_call)}</Figure>;
  const checkAround = view.may_manage && turn.can_check_around;
  const onCheckAround = () => send({ type: "check_around" });
  useShortcuts({
    f: onFold,
    c: onStay,
    r: !raise.why_not && (() => ask("raise")),
    a: checkAround && onCheckAround,
  });

  return (
    <>
      {mine ? (
        <MyStack>
          <p className="poker-whose" data-mine>
            Your turn
          </p>
          {toCall}
        </MyStack>
      ) : (
        <div className="poker-status">
          <p className="poker-whose">
            For <bdi>{name}</bdi>
          </p>
          {foldAhead ? (
            <Button size="small" {...foldAhead}>
              {view.folding_ahead ? "My hand will fold" : "Fold my own hand"}
            </Button>
          ) : (
            toCall
          )}
        </div>
      )}
      <div className="poker-presets">
        {turn.presets.map(({ label, to }) => (
          <Button key={`${label} ${to}`} onClick={() => raiseTo(to)}>
            <span className="sr-only">{raise.label}: </span>
            <small>{label}</small> {showOnTable(view, to)}
          </Button>
        ))}
        {checkAround && (
          <Button className="poker-around" icon={CheckCheck} shortcut="A" onClick={onCheckAround}>
            Checked around
          </Button>
        )}
      </div>
      {/* New buttons for a new street, so that a run of checks stops at the end of this one. */}
      <div
        key={view.phase}
        className="poker-actions"
        data-standing-in={actingForOther || undefined}
      >
        <Button className="poker-fold" shortcut="F" onClick={onFold}>
          {fold.label}
        </Button>
        <Button className="poker-stay" shortcut="C" onClick={onStay}>
          {stay.label}
        </Button>
        <Button
          variant="primary"
          shortcut="R"
          disabledReason={raise.why_not}
          onClick={() => ask("raise")}
        >
          {raise.label}
        </Button>
      </div>
      {asked?.what === "raise" ? (
        <RaiseDialog
          turn={turn}
          verb={raise.label}
          to={amount?.decision === decision ? amount.to : null}
          setTo={(to) => setAmount({ decision, to })}
          onAllIn={raiseTo}
          onClose={close}
        />
      ) : (
        asked && (
          <Confirm {...asked.what} onClose={close}>
            {!mine && (
              <>
                This is for <bdi>{name}</bdi>.
              </>
            )}
          </Confirm>
        )
      )}
    </>
  );
}

export function TurnControls(props: Props) {
  return useNight().view.may_act ? <Acting {...props} /> : <Waiting {...props} />;
}
