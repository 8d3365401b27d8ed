import { useState } from "react";
import { useRoom } from "../../net/room";
import { InviteDialog, RenameDialog } from "../../room";
import { Button } from "../../ui";

/** The name that the server gives a host who gave none. */
const UNNAMED = "Host";

/** The invitation. Someone who sat down without a name is first offered one. */
export function Invite({ onClose }: { onClose: () => void }) {
  const { view } = useRoom();
  const { members, you } = view.room;
  const [asking, setAsking] = useState(members.find(({ id }) => id === you)?.name === UNNAMED);
  if (!asking) return <InviteDialog onClose={onClose} />;
  const proceed = () => setAsking(false);
  return (
    <RenameDialog
      title="What do friends call you?"
      hint="It is shown at your box."
      submitLabel="Continue"
      otherwise={<Button onClick={proceed}>Stay “{UNNAMED}”</Button>}
      onRenamed={proceed}
      onClose={onClose}
    />
  );
}
