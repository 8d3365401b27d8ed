import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Dialog } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem, useSubmit } from "../forms";
import type { NightCommand } from "../night";

interface Props extends Closable {
  title: string;
  /** The command to send, or what is still missing. */
  command: NightCommand | string;
  /** The entry that is being corrected, which can also be taken back. */
  entry?: number | null;
  children: ReactNode;
}

export function EntryDialog({ title, command, entry, onClose, children }: Props) {
  const { submit, busy, error, setError } = useSubmit(onClose);
  const save = () => (typeof command === "string" ? setError(command) : submit(command));
  const actions = (
    <>
      <Problem>{error}</Problem>
      {typeof entry === "number" && (
        <Button icon={Undo2} busy={busy} onClick={() => submit({ type: "take_back_money", entry })}>
          Take back
        </Button>
      )}
      <Button type="submit" variant="primary" busy={busy}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, actions, onClose }} onSubmit={save}>
      {children}
    </Dialog>
  );
}
