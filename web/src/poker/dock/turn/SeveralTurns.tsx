import { ChevronsRight } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../../net/types";
import { Button, Dialog, Menu, useMediaQuery, useShortcuts } from "../../../ui";
import type { Closable } from "../../dialogs";
import { Confirm, Problem, useSubmit } from "../../forms";
import { nameAt, useNight } from "../../night";
import "../several.css";

/** As in several.css. */
const ROOM_FOR_NAMES =
  "(min-width: 700px) and (min-height: 800px), (min-width: 1024px) and (min-height: 500px)";

interface Skip {
  type: "fold_to" | "check_to";
  words: string;
  seats: number[];
}

/** Each player whom the turn can skip to. They are apart from the seats, whose tap is the menu. */
function Names({ skip, onPick }: { skip: Skip; onPick: (seat: number) => void }) {
  const { view } = useNight();
  return skip.seats.map((seat) => (
    <Button
      key={seat}
      aria-label={`${skip.words} ${nameAt(view, seat)}`}
      aria-keyshortcuts={String(seat % 10)}
      onClick={() => onPick(seat)}
    >
      <i aria-hidden data-seat-number={seat} />
      <bdi>{nameAt(view, seat)}</bdi>
    </Button>
  ));
}

function SkipDialog({ skip, onClose }: Closable & { skip: Skip }) {
  const [seen] = useState(useNight().view.version);
  const { submit, error } = useSubmit(onClose);
  return (
    <Dialog size="small" title={`${skip.words} whom?`} onClose={onClose}>
      <div className="poker-names poker-names-sheet">
        <Names skip={skip} onPick={(seat) => submit({ type: skip.type, seat }, seen)} />
      </div>
      <Problem>{error}</Problem>
    </Dialog>
  );
}

interface Props {
  turn: Schema<"HoldemTurn">;
  /** Puts them all behind one button, where a player's own things need the row. */
  inMenu: boolean;
}

/** The host's ways to take several turns as one step. */
export function SeveralTurns({ turn, inMenu }: Props) {
  const { view, send } = useNight();
  const namesShow = useMediaQuery(ROOM_FOR_NAMES);
  const decision = view.decision_version;
  const [asked, setAsked] = useState<{ decision: number; what: "skip" | "call" } | null>(null);
  if (asked && asked.decision !== decision) setAsked(null);
  const close = () => setAsked(null);

  const skip: Skip = turn.to_call
    ? { type: "fold_to", words: "Folds to", seats: turn.can_fold_to }
    : { type: "check_to", words: "Checks to", seats: turn.can_check_to };
  const skipTo = (seat: number) => send({ type: skip.type, seat });
  const several = turn.to_answer.length > 1;
  const steps = [
    !namesShow &&
      skip.seats.length > 0 && {
        label: `${skip.words}…`,
        onSelect: () => setAsked({ decision, what: "skip" }),
      },
    several && {
      label: "The rest fold",
      shortcut: "X",
      tone: "fold",
      onSelect: () => send({ type: "fold_around" }),
    },
    several && {
      label: "Everyone calls",
      shortcut: "A",
      tone: "stay",
      onSelect: () =>
        turn.confirm_call_around
          ? setAsked({ decision, what: "call" })
          : send({ type: "call_around" }),
    },
    turn.can_check_around && {
      label: "Checked around",
      shortcut: "A",
      tone: "stay",
      onSelect: () => send({ type: "check_around" }),
    },
  ].filter((step) => !!step);
  useShortcuts(
    Object.fromEntries([
      ...steps.map((step) => [step.shortcut?.toLowerCase(), step.onSelect]),
      ...(namesShow ? skip.seats : []).map((seat) => [seat % 10, () => skipTo(seat)]),
    ]),
  );

  return (
    <>
      {namesShow && (
        <fieldset className="poker-names" aria-label={skip.words}>
          {skip.seats.length > 0 && <span aria-hidden>{skip.words}</span>}
          <Names skip={skip} onPick={skipTo} />
        </fieldset>
      )}
      <div className="poker-several">
        {inMenu
          ? steps.length > 0 && (
              <Menu label="Several turns" variant="secondary" icon={ChevronsRight} items={steps} />
            )
          : steps.map(({ label, shortcut, tone, onSelect }) => (
              <Button key={label} data-tone={tone} shortcut={shortcut} onClick={onSelect}>
                {label}
              </Button>
            ))}
      </div>
      {asked?.what === "skip" && <SkipDialog skip={skip} onClose={close} />}
      {asked?.what === "call" && turn.confirm_call_around && (
        <Confirm
          title={turn.confirm_call_around}
          label="Everyone calls"
          command={{ type: "call_around" }}
          onClose={close}
        />
      )}
    </>
  );
}
