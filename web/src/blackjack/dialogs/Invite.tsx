import { useState } from "react";
import { useRoom } from "../../net/room";
import { InviteDialog, ownMember, RenameDialog } from "../../room";
import { Button } from "../../ui";

/** The invitation. Someone who sat down without a name is first offered one. */
export function Invite({ onClose }: { onClose: () => void }) {
  const { view } = useRoom();
  const me = ownMember(view);
  const [asking, setAsking] = useState(me?.named === false);
  if (!asking) return <InviteDialog onClose={onClose} />;
  const proceed = () => setAsking(false);
  return (
    <RenameDialog
      title="What do friends call you?"
      hint="It is shown at your seat."
      submitLabel="Continue"
      otherwise={<Button onClick={proceed}>Stay “{me?.name}”</Button>}
      onRenamed={proceed}
      onClose={onClose}
    />
  );
}
