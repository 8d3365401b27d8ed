import { type ReactNode, useState } from "react";
import { saveName } from "../net/browserStorage";
import { useRoom } from "../net/room";
import { Button, Dialog, TextField } from "../ui";

interface Props {
  title: string;
  hint?: string;
  initial?: string;
  submitLabel: string;
  /** A button to show before the one that submits. */
  otherwise?: ReactNode;
  onRenamed: () => void;
  onClose: () => void;
}

export function RenameDialog(props: Props) {
  const { title, hint, initial = "", submitLabel, otherwise, onRenamed, onClose } = props;
  const { attempt } = useRoom();
  const [name, setName] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  async function rename() {
    const refusal = await attempt({ type: "rename", name });
    if (refusal) return setError(refusal);
    saveName(name);
    onRenamed();
  }
  const actions = (
    <>
      {otherwise}
      <Button type="submit" variant="primary">
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog size="small" {...{ title, actions, onClose }} onSubmit={rename}>
      <TextField label="Your name" autoFocus value={name} onChange={setName} {...{ hint, error }} />
    </Dialog>
  );
}
