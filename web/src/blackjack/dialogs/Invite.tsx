import { useState } from "react";
import { saveName } from "../../net/memory";
import { useRoom } from "../../net/room";
import { InviteDialog } from "../../room";
import { Button, Dialog, TextField } from "../../ui";

/** The name that the server gives a host who gave none. */
const UNNAMED = "Host";

/** The invitation. Someone who sat down without a name is first offered one. */
export function Invite({ onClose }: { onClose: () => void }) {
  const { view, attempt } = useRoom();
  const { members, you } = view.room;
  const [asking, setAsking] = useState(members.find(({ id }) => id === you)?.name === UNNAMED);
  const [name, setName] = useState("");
  const [error, setError] = useState<string | null>(null);
  if (!asking) return <InviteDialog onClose={onClose} />;

  async function rename() {
    const refusal = await attempt({ type: "rename", name });
    if (refusal) return setError(refusal);
    saveName(name);
    setAsking(false);
  }
  const actions = (
    <>
      <Button onClick={() => setAsking(false)}>Stay “{UNNAMED}”</Button>
      <Button type="submit" variant="primary">
        Continue
      </Button>
    </>
  );
  return (
    <Dialog
      size="small"
      title="What do friends call you?"
      onClose={onClose}
      onSubmit={rename}
      actions={actions}
    >
      <TextField
        label="Your name"
        hint="It is shown at your box."
        autoFocus
        value={name}
        onChange={setName}
        error={error}
      />
    </Dialog>
  );
}
