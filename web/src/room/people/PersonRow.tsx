import { Crown, LogOut, Merge, Pencil, Split, UserMinus, UserX } from "lucide-react";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { Menu, toast } from "../../ui";
import { type KnownPlayer, PRESENCE } from "./known";
import type { MemberErrand } from "./MemberConfirm";

/** A member, a player, or as a rule both. */
export interface Person {
  key: string;
  member?: Schema<"MemberView">;
  player?: KnownPlayer;
}

export type Errand = MemberErrand | "rename" | "merge";

export function PersonRow({ person, onErrand }: { person: Person; onErrand: (e: Errand) => void }) {
  const { view, isHost, watching, send } = useRoom();
  const { member, player } = person;
  const { hosts, you } = view.room;
  const label = player?.label ?? member?.label;
  const isYou = member?.id === you;
  const hosting = member !== undefined && hosts.includes(member.id);
  const mayPromote = isHost && member && !hosting && !member.watching;
  const lastHost = hosting && hosts.length === 1 && "Make someone else a host first.";
  const item = (errand: Errand) => ({ onSelect: () => onErrand(errand) });

  async function part({ player, name }: Schema<"MergedName">) {
    if (await send({ type: "unmerge_player", player }))
      toast(`${name} is a separate person again.`);
  }
  const items = [
    (isHost || (isYou && !watching)) && { label: "Rename", icon: Pencil, ...item("rename") },
    isHost && player && { label: "Merge with someone", icon: Merge, ...item("merge") },
    ...((isHost && player?.merged) || []).map((each) => ({
      label: `Take back the merge with ${each.name}`,
      icon: Split,
      onSelect: () => part(each),
    })),
    mayPromote && { label: "Make a host too", icon: Crown, ...item("add_host") },
    mayPromote && { label: "Hand over as host", icon: Crown, ...item("hand_over") },
    isHost &&
      hosting &&
      !lastHost && { label: "Remove as host", icon: UserMinus, ...item("remove_host") },
    isHost &&
      member &&
      !isYou && { label: "Remove device", icon: UserX, danger: true, ...item("remove_device") },
    isYou && { label: "Leave the room", icon: LogOut, disabledReason: lastHost, ...item("leave") },
  ];
  const notes = [player && PRESENCE[player.presence], !member && "No device"].filter(Boolean);
  return (
    <li>
      <span className="room-who">
        <bdi>{label}</bdi>
        {notes.length > 0 && <small className="muted">{notes.join(" · ")}</small>}
      </span>
      {hosting && <span className="badge">Host</span>}
      {member?.watching && <span className="badge">Watching</span>}
      {isYou && <span className="badge">You</span>}
      {items.some(Boolean) && <Menu label={`Options for ${label}`} items={items} />}
    </li>
  );
}
