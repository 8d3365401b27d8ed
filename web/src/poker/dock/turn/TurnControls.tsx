import { useState } from "react";
import type { Schema } from "../../../net/types";
import { Button, counted, useShortcuts } from "../../../ui";
import { Confirm } from "../../forms";
import { type NightCommand, nameAt, useNight } from "../../night";
import { Presets } from "./Presets";
import { RaiseDialog } from "./RaiseDialog";
import { TurnStatus } from "./TurnStatus";
import { Waiting } from "./Waiting";

type Turn = Schema<"HoldemTurn">;
type Choice = Schema<"TurnChoice">;
type Question = { title: string; label: string; command: NightCommand };

interface Props {
  turn: Turn;
}

function raisesLeft({ raises_left: left }: Turn): string | null {
  return left === null ? null : `Fixed limit: ${counted(left, "raise")} left this round`;
}

function Acting({ turn }: Props) {
  const { view, me, send } = useNight();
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
  const standingIn =
    !!me && !mine && view.seats.some(({ seat, linked }) => seat === turn.seat && linked);

  function act(command: NightCommand, title: string | null, label: string) {
    if (title) ask({ title, label, command });
    else send(command);
  }
  const onFold = () => act({ type: "fold" }, fold.confirm, "Fold");
  const onStay = () => act({ type: stay === call ? "call" : "check" }, stay.confirm, "All-in");
  const raiseTo = (to: number) =>
    act({ type: "raise", to }, to === turn.max_raise_to ? raise.confirm : null, "All-in");
  const only = turn.min_raise_to === turn.max_raise_to && turn.max_raise_to;
  const onRaise = () => (only ? raiseTo(only) : ask("raise"));
  useShortcuts({ f: onFold, c: onStay, r: !raise.why_not && onRaise });

  return (
    <>
      <TurnStatus turn={turn} standingIn={standingIn} />
      {raise.why_not || only ? (
        <p className="poker-waiting">{raise.why_not ?? raisesLeft(turn)}</p>
      ) : (
        <Presets presets={turn.presets} verb={raise.label} onChoose={raiseTo} />
      )}
      {/* New buttons for a new street, so that a run of checks stops at the end of this one. */}
      <div key={view.phase} className="poker-actions" data-standing-in={standingIn || undefined}>
        <Button className="poker-fold" shortcut="F" onClick={onFold}>
          {fold.label}
        </Button>
        <Button className="poker-stay" shortcut="C" onClick={onStay}>
          {stay.label}
        </Button>
        <Button variant="primary" shortcut="R" disabledReason={raise.why_not} onClick={onRaise}>
          {raise.label}
        </Button>
      </div>
      {asked?.what === "raise" ? (
        <RaiseDialog
          turn={turn}
          verb={raise.label}
          to={amount?.decision === decision ? amount.to : null}
          setTo={(to) => setAmount({ decision, to })}
          onAllIn={raise.confirm ? raiseTo : undefined}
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

export function TurnControls({ turn }: Props) {
  return useNight().view.may_act ? <Acting turn={turn} /> : <Waiting seat={turn.seat} />;
}
