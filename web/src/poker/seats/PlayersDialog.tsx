import { ChevronRight, UserPlus } from "lucide-react";
import { Button, Dialog } from "../../ui";
import { type Closable, useOpenDialog } from "../dialogs";
import { showChips, useNight } from "../night";

export function PlayersDialog({ onClose }: Closable) {
  const { view, started } = useNight();
  const open = useOpenDialog();
  const full = view.seats.length === view.seat_count;
  const add = (
    <Button
      variant="primary"
      icon={UserPlus}
      disabledReason={full ? `${view.why_not_sit} Add a seat in the settings.` : view.why_not_sit}
      onClick={() => open({ kind: "sit" })}
    >
      Add a player
    </Button>
  );
  return (
    <Dialog title="Players" onClose={onClose} actions={add}>
      {view.seats.length === 0 && <p>Nobody has taken a seat yet.</p>}
      <ul className="poker-list">
        {view.seats.map(({ seat, player, name, stack, note, linked }) => (
          <li key={player}>
            <button
              type="button"
              className="poker-line"
              onClick={() => open({ kind: started ? "player" : "edit", player })}
            >
              <span className="poker-disc">{seat}</span>
              <span className="poker-grow">
                <bdi>{name}</bdi>
                <small>{note ?? (linked ? "On their own device" : "The host acts for them")}</small>
              </span>
              <span className="amount">{showChips(view, stack)}</span>
              <ChevronRight size={18} aria-hidden />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
