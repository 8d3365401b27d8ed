import { type ReactNode, useState } from "react";
import { saveName } from "../net/browserStorage";
import { type Room, useRoom } from "../net/room";
import { useAttempt } from "../net/useSubmission";
import { Button, Dialog, TextField } from "../ui";

interface Props {
  title: string;
  hint?: string;
  initial?: string;
  submitLabel: string;
  /** A button to show before the one that submits. */
  otherwise?: ReactNode;
  /** For someone else's name: sends it, and gives the reason if it is refused. */
  renameOther?: (name: string) => Promise<string | null>;
  onRenamed: () => void;
  onClose: () => void;
}

export async function renameSelf({ attempt }: Room, name: string): Promise<string | null> {
  const refusal = await attempt({ type: "rename", name });
  if (!refusal) saveName(name);
  return refusal;
}

export function RenameDialog(props: Props) {
  const {
    title,
    hint,
    initial = "",
    submitLabel,
    otherwise,
    renameOther,
    onRenamed,
    onClose,
  } = props;
  const room = useRoom();
  const [name, setName] = useState(initial);
  const { run, busy, error } = useAttempt();
  const rename = () =>
    run(() => (renameOther ? renameOther(name) : renameSelf(room, name)), onRenamed);
  const actions = (
    <>
      {otherwise}
      <Button type="submit" variant="primary" busy={busy}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog size="small" {...{ title, actions, onClose }} onSubmit={rename}>
      <TextField
        label={renameOther ? "Name" : "Your name"}
        autoFocus
        value={name}
        onChange={setName}
        {...{ hint, error }}
      />
    </Dialog>
  );
}
