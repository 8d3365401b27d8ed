import { Play } from "lucide-react";
import { Button, Dialog } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem, useSubmit } from "../forms";
import { nameAt, useNight } from "../night";
import { Rules } from "./Rules";

/** A tap on a game puts it on every screen, so the table can groan before it is dealt. */
export default function ChooseGameDialog({ onClose }: Closable) {
  const { view } = useNight();
  const planning = useSubmit(() => {});
  const dealing = useSubmit(onClose);
  const { playing, next_hand: next } = view;
  const chooser = next?.chooser;
  const forOther = chooser && chooser !== view.my_seat;
  const action = view.may_start ? (
    <Button
      variant="primary"
      icon={Play}
      busy={planning.busy || dealing.busy}
      disabledReason={view.why_not_start}
      onClick={() => dealing.submit({ type: "start_hand" })}
    >
      Deal {playing.name}
    </Button>
  ) : (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog
      className="poker-choose-game"
      title={forOther ? `${nameAt(view, chooser)}’s choice` : "The next hand’s game"}
      onClose={onClose}
      actions={action}
    >
      <div className="poker-games">
        {next?.choices.map(({ variant, betting, name, why_not }) => (
          <Button
            key={name}
            variant={name === playing.name ? "primary" : "secondary"}
            aria-pressed={name === playing.name}
            disabledReason={why_not}
            busy={planning.busy}
            onClick={() => planning.submit({ type: "plan_hand", variant, betting })}
          >
            {name}
          </Button>
        ))}
      </div>
      <Problem>{planning.error ?? dealing.error}</Problem>
      <Rules />
    </Dialog>
  );
}
