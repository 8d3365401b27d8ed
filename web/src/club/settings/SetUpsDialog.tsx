import { Pencil, Save, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Schema } from "../../net/types";
import { Button, Dialog, IconButton, Switch, TextField } from "../../ui";
import { useClub } from "../club";
import { AskFirst, CommandDialog } from "../forms";
import { useDescribeSettings } from "./describeSettings";

function SaveDialog({ setUp, onClose }: { setUp?: Schema<"SetUp">; onClose: () => void }) {
  const { club } = useClub();
  const describe = useDescribeSettings();
  const latest = club.organising?.last_settings;
  const [name, setName] = useState(setUp?.name ?? "");
  const [renews, setRenews] = useState(!setUp);
  const settings = renews ? latest : setUp?.settings;
  return (
    <CommandDialog
      title={setUp ? "Change the set-up" : "Save a set-up"}
      size="small"
      label="Save"
      onClose={onClose}
      command={
        settings ? { type: "save_set_up", set_up: setUp?.id, name, settings } : "Open a game first."
      }
    >
      <TextField
        label="Name"
        hint={settings && describe(settings)}
        autoFocus
        maxLength={32}
        value={name}
        onChange={setName}
      />
      {setUp && latest && (
        <Switch label="Take the latest game's settings" checked={renews} onChange={setRenews} />
      )}
    </CommandDialog>
  );
}

export function SetUpsDialog() {
  const { club, command, close } = useClub();
  const describe = useDescribeSettings();
  const [inner, setInner] = useState<ReactNode>(null);
  const onClose = () => setInner(null);
  const { set_ups = [], last_settings } = club.organising ?? {};
  const remove = ({ id, name }: Schema<"SetUp">) => (
    <AskFirst
      danger
      title={`Remove ${name}?`}
      label="Remove"
      act={() => command({ type: "remove_set_up", set_up: id })}
      onClose={onClose}
    >
      The games that were played with it stay as they are.
    </AskFirst>
  );
  const save = (
    <Button
      variant="primary"
      icon={Save}
      disabledReason={!last_settings && "Open a game first, and set it up there."}
      onClick={() => setInner(<SaveDialog onClose={onClose} />)}
    >
      Save the latest game's
    </Button>
  );
  return (
    <Dialog title="Saved set-ups" onClose={close} actions={save}>
      <p className="muted">
        A set-up is a game's buy-in, blinds, levels and prizes. Set a game up at its table, then
        save it here.
      </p>
      <ul className="club-list" aria-label="Set-ups">
        {set_ups.map((setUp) => (
          <li key={setUp.id}>
            <div className="club-grow">
              <bdi>{setUp.name}</bdi> <small>{describe(setUp.settings)}</small>
            </div>
            <IconButton
              icon={Pencil}
              label={`Change ${setUp.name}`}
              onClick={() => setInner(<SaveDialog {...{ setUp, onClose }} />)}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${setUp.name}`}
              onClick={() => setInner(remove(setUp))}
            />
          </li>
        ))}
      </ul>
      {inner}
    </Dialog>
  );
}
