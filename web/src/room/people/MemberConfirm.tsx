import { savedTable } from "../../net/browserStorage";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { useAttempt } from "../../net/useSubmission";
import { ConfirmDialog, Refused } from "../../ui";
import { ownIdentity } from "../labels";

export type MemberErrand = "hand_over" | "add_host" | "remove_host" | "remove_device" | "leave";

interface Props {
  errand: MemberErrand;
  member: Schema<"MemberView">;
  /** What becomes of a player who leaves, where the game has more to say. */
  leavingWarning?: (player: number) => string | undefined;
  onClose: () => void;
}

/** No code is ever cancelled, or left behind, without a word. */
function RecoveryWarning({ errand, member }: Pick<Props, "errand" | "member">) {
  const { code, view } = useRoom();
  const { recovery_holders: holders, you } = view.room;
  if (!holders.includes(member.id) || errand === "hand_over" || errand === "add_host") return null;
  if (member.id !== you) {
    return (
      <p className="bad">
        Their recovery code stops working.
        {!holders.includes(you) && " You have none, so make one under Recovery code."}
      </p>
    );
  }
  const saved = errand === "leave" && savedTable(code)?.recoveryCode;
  return (
    <p>
      Your recovery code goes on working, until a host replaces it.
      {saved && (
        <>
          {" "}
          This device will forget it: <code className="room-command">{saved}</code>
        </>
      )}
    </p>
  );
}

export function MemberConfirm({ errand, member, leavingWarning, onClose }: Props) {
  const { view, attempt } = useRoom();
  const { run, busy, error } = useAttempt();
  const { label: name, id } = member;
  const plays = view.room.identities.some((each) => each.member === id);
  const own = ownIdentity(view);
  const [title, confirmLabel, text] = {
    hand_over: [
      `Make ${name} the host?`,
      "Hand over",
      "You stay in the room, but are no longer a host.",
    ],
    add_host: [`Make ${name} a host too?`, "Make a host", "They can then do all that you can."],
    remove_host: [
      id === view.room.you ? "Stop being a host?" : `Remove ${name} as host?`,
      "Remove as host",
      "Seats and chips stay as they are.",
    ],
    remove_device: [
      `Remove ${name}'s device?`,
      "Remove",
      plays
        ? "Nobody is cashed out. Their chips and result stay, and can be claimed from another device."
        : "It can join again, unless the room is locked.",
    ],
    leave: [
      "Leave this room?",
      "Leave",
      (own && leavingWarning?.(own.player)) || "Your result stays in the table's records.",
    ],
  }[errand] as [string, string, string];

  const type = errand === "leave" ? "remove_member" : errand;
  const confirm = () => run(() => attempt({ type, member: id }), onClose);
  const danger = errand !== "hand_over" && errand !== "add_host";
  return (
    <ConfirmDialog {...{ title, confirmLabel, danger, busy, onClose }} onConfirm={confirm}>
      <p>{text}</p>
      <RecoveryWarning {...{ errand, member }} />
      {error && <Refused reason={error} />}
    </ConfirmDialog>
  );
}
