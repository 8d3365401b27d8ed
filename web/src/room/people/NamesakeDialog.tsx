import { useState } from "react";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { useAttempt } from "../../net/useSubmission";
import { Button, Dialog, TextField } from "../../ui";
import { type KnownPlayer, PRESENCE } from "./known";
import { useClaim } from "./useClaim";
import "../room.css";

export interface NamesakeQuestion {
  name: string;
  found: Schema<"Namesakes">;
  /** A host is typing someone else's name, and this seats one who is away. Otherwise it's "you". */
  onReturning?: (player: KnownPlayer) => void;
  /** It is somebody else, who goes by this name. Gives the reason if that is refused. */
  onDifferent: (name: string) => Promise<string | null>;
}

type Props = NamesakeQuestion & { onClaimed: () => void; onClose: () => void };

function OtherName({ name, found, onReturning, onDifferent, onClose }: Props) {
  const [typed, setTyped] = useState(found.unused_name);
  const { run, busy, error } = useAttempt();
  const save = () => run(() => onDifferent(typed));
  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      Use this name
    </Button>
  );
  return (
    <Dialog
      size="small"
      title={`Another ${name}`}
      {...{ onClose }}
      onSubmit={save}
      actions={action}
    >
      <TextField
        label={onReturning ? "Their name here" : "Your name here"}
        hint="An initial or a nickname lets everyone tell the two apart."
        autoFocus
        value={typed}
        onChange={setTyped}
        error={error}
      />
    </Dialog>
  );
}

/** Asks before a name that is already known makes a second person. */
export function NamesakeDialog(props: Props) {
  const { found, onReturning, onClose } = props;
  const { view } = useRoom();
  const { claim, recover, codeDialog } = useClaim(props.onClaimed);
  const [different, setDifferent] = useState(false);
  const players = found.players.filter(({ presence }) => !onReturning || presence !== "seated");
  const host = view.room.members.find(({ id }) => !onReturning && found.hosts.includes(id));
  if (different || (!host && players.length === 0)) return <OtherName {...props} />;

  const left = players.some(({ presence }) => presence === "left");
  const title = onReturning
    ? `Is this the one who ${left ? "left" : "came before"}?`
    : "Is this you?";
  const yes = onReturning ? "Yes, the same" : "That's me";
  const no = (
    <Button onClick={() => setDifferent(true)}>
      {onReturning ? "No, someone new" : "No, I'm new"}
    </Button>
  );
  return (
    <Dialog size="small" {...{ title, onClose }} actions={no}>
      <ul className="room-list">
        {players.map((each) => (
          <li key={each.player}>
            <span className="room-who">
              <bdi>{each.label}</bdi>
              <small className="muted">{PRESENCE[each.presence]}</small>
            </span>
            <Button
              variant="primary"
              aria-label={`${yes}: ${each.label}`}
              onClick={() => (onReturning ?? claim)(each)}
            >
              {yes}
            </Button>
          </li>
        ))}
        {host && !players.some(({ name }) => name === host.name) && (
          <li>
            <span className="room-who">
              <bdi>{host.label}</bdi>
              <small className="muted">The host</small>
            </span>
            <Button variant="primary" aria-label={`${yes}: ${host.label}`} onClick={recover}>
              {yes}
            </Button>
          </li>
        )}
      </ul>
      {codeDialog}
    </Dialog>
  );
}
