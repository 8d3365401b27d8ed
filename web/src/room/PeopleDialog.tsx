import { Crown, LogOut, Pencil, UserX } from "lucide-react";
import { useState } from "react";
import { useRoom } from "../net/room";
import type { Schema } from "../net/types";
import { ConfirmDialog, Dialog, IconButton, Switch } from "../ui";
import { RecoveryCode } from "./RecoveryCode";
import { RenameDialog } from "./RenameDialog";
import { ThatsMe } from "./ThatsMe";
import "./room.css";

type Member = Schema<"MemberView">;
type Errand = "rename" | "hand_over" | "remove" | "leave";

interface Props {
  /** What becomes of a player whose device goes, where the game has more to say. */
  removalWarning?: (player: number) => string | undefined;
  onClose: () => void;
}

function ErrandDialog(props: Props & { errand: Errand; member: Member }) {
  const { errand, member, removalWarning, onClose } = props;
  const { view, send, attempt } = useRoom();
  if (errand === "rename") {
    return (
      <RenameDialog
        title="Change your name"
        initial={member.name}
        submitLabel="Save"
        onRenamed={onClose}
        onClose={onClose}
      />
    );
  }

  async function confirm() {
    onClose();
    if (errand === "remove") {
      await send({ type: "remove_member", member: member.id });
    } else if (errand === "leave") {
      // The socket closes with the member's token, so no acknowledgement comes.
      await attempt({ type: "remove_member", member: member.id });
    } else {
      await send({ type: "hand_over", member: member.id });
    }
  }
  const [title, label, text] = {
    hand_over: [`Make ${member.name} the host?`, "Hand over", "You stay in the room as a guest."],
    remove: [`Remove ${member.name}?`, "Remove", "Their result stays in the table's records."],
    leave: ["Leave this room?", "Leave", "Your result stays in the table's records."],
  }[errand] as [string, string, string];
  const danger = errand !== "hand_over";
  const player = view.room.identities.find((each) => each.member === member.id)?.player;
  const outcome = danger && player !== undefined && removalWarning?.(player);
  return (
    <ConfirmDialog {...{ title, danger, onClose }} confirmLabel={label} onConfirm={confirm}>
      <p>{outcome || text}</p>
      {errand === "remove" && player !== undefined && (
        <p>
          Someone whose phone has died need not be removed. They keep their seat, and can claim it
          from another device.
        </p>
      )}
    </ConfirmDialog>
  );
}

function MemberRow({ member, onErrand }: { member: Member; onErrand: (errand: Errand) => void }) {
  const { view, isHost, watching } = useRoom();
  const isYou = member.id === view.room.you;
  return (
    <li>
      <bdi>{member.name}</bdi>
      {member.id === view.room.host && <span className="badge">Host</span>}
      {member.watching && <span className="badge">Watching</span>}
      {isYou && <span className="badge">You</span>}
      {isYou && !watching && (
        <IconButton icon={Pencil} label="Change your name" onClick={() => onErrand("rename")} />
      )}
      {isYou && !isHost && (
        <IconButton icon={LogOut} label="Leave the room" onClick={() => onErrand("leave")} />
      )}
      {isHost && !isYou && !member.watching && (
        <IconButton
          icon={Crown}
          label={`Make ${member.name} the host`}
          onClick={() => onErrand("hand_over")}
        />
      )}
      {isHost && !isYou && (
        <IconButton
          icon={UserX}
          label={`Remove ${member.name}`}
          onClick={() => onErrand("remove")}
        />
      )}
    </li>
  );
}

/** The devices in the room, and what the host can do about them. */
export function PeopleDialog({ removalWarning, onClose }: Props) {
  const { view, isHost, send } = useRoom();
  const [open, setOpen] = useState<{ errand: Errand; member: Member } | null>(null);
  return (
    <Dialog title="People" onClose={onClose}>
      <div className="stack">
        <ul className="room-list">
          {view.room.members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              onErrand={(errand) => setOpen({ errand, member })}
            />
          ))}
        </ul>
        <ThatsMe onAsked={onClose} />
        {isHost && (
          <>
            <Switch
              label="Lock the room"
              hint="Nobody new can join or watch."
              checked={view.room.locked}
              onChange={(locked) => send({ type: "lock_room", locked })}
            />
            <RecoveryCode />
          </>
        )}
      </div>
      {open && (
        <ErrandDialog {...open} removalWarning={removalWarning} onClose={() => setOpen(null)} />
      )}
    </Dialog>
  );
}
