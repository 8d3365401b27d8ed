import { KeyRound, MonitorSmartphone } from "lucide-react";
import { useState } from "react";
import { reasonOf } from "../../net/http";
import { useRoom } from "../../net/room";
import { Button, Dialog, Switch } from "../../ui";
import { DevicesDialog } from "../DevicesDialog";
import { ownIdentity } from "../labels";
import { RecoverDialog } from "../RecoverDialog";
import { RecoveryCode } from "../RecoveryCode";
import { RenameDialog } from "../RenameDialog";
import { type KnownPlayer, recall, useKnownPlayers } from "./known";
import { MemberConfirm } from "./MemberConfirm";
import { MergeDialog } from "./MergeDialog";
import { type Errand, type Person, PersonRow } from "./PersonRow";
import { ThatsMe, useClaimable } from "./ThatsMe";
import "../room.css";

interface Props {
  /** What becomes of a player who leaves, where the game has more to say. */
  leavingWarning?: (player: number) => string | undefined;
  onClose: () => void;
}

function ErrandDialog(props: Props & { errand: Errand; person: Person; known: KnownPlayer[] }) {
  const { errand, person, known, leavingWarning, onClose } = props;
  const room = useRoom();
  const { member, player } = person;
  if (errand === "merge")
    return player && <MergeDialog one={player} everyone={known} onClose={onClose} />;
  if (errand !== "rename")
    return member && <MemberConfirm {...{ errand, member, leavingWarning, onClose }} />;

  async function renameOther(name: string) {
    if (!player) return room.attempt({ type: "rename_someone", member: member?.id, name });
    return recall(room, player).then(
      () => room.attempt({ type: "rename_someone", player: player.player, name }),
      reasonOf,
    );
  }
  const isYou = member?.id === room.view.room.you;
  return (
    <RenameDialog
      title={isYou ? "Change your name" : `Rename ${player?.label ?? member?.label}`}
      initial={player?.name ?? member?.name}
      renameOther={isYou ? undefined : renameOther}
      submitLabel="Save"
      onRenamed={onClose}
      onClose={onClose}
    />
  );
}

/** A guest's ways back to a seat, or to the host's role. */
function Returning({ onClose }: Pick<Props, "onClose">) {
  const { code, view, isHost } = useRoom();
  const [open, setOpen] = useState<"claim" | "code">();
  const plays = ownIdentity(view) !== undefined;
  const others = useClaimable(view.room.identities).length > 0;
  const close = () => setOpen(undefined);
  if (isHost) return !plays && others && <ThatsMe onAsked={onClose} />;
  if (!plays) return <ThatsMe onAsked={onClose} />;
  return (
    <div className="row">
      <Button variant="ghost" onClick={() => setOpen("claim")}>
        I'm already in
      </Button>
      <Button variant="ghost" icon={KeyRound} onClick={() => setOpen("code")}>
        I have the recovery code
      </Button>
      <Dialog open={open === "claim"} title="I'm already in" onClose={close}>
        <ThatsMe onAsked={onClose} />
      </Dialog>
      {open === "code" && <RecoverDialog asYourself code={code} game={view.game} onClose={close} />}
    </div>
  );
}

/** Who is here, and what a host can put right about them. */
export function PeopleDialog({ leavingWarning, onClose }: Props) {
  const { code, view, isHost, watching, send } = useRoom();
  const known = useKnownPlayers().value ?? [];
  const [open, setOpen] = useState<{ errand: Errand; person: Person }>();
  const [linking, setLinking] = useState(false);
  const { members, you } = view.room;
  const people: Person[] = [
    ...members.map((member) => ({
      key: `member ${member.id}`,
      member,
      player: known.find((each) => each.member === member.id),
    })),
    ...known
      .filter(({ member }) => isHost && member === null)
      .map((player) => ({ key: `player ${player.player}`, player })),
  ];
  const isAway = ({ member, player }: Person) =>
    (member ? member.away && member.id !== you : true) &&
    (player?.presence ?? "absent") === "absent";
  const list = (some: Person[]) => (
    <ul className="room-list">
      {some.map((person) => (
        <PersonRow
          key={person.key}
          person={person}
          onErrand={(errand) => setOpen({ errand, person })}
        />
      ))}
    </ul>
  );
  const away = people.filter(isAway);
  // Someone who plays nobody has come here to say who they are.
  const lost = !watching && !isHost && !ownIdentity(view);
  return (
    <Dialog title="People and devices" onClose={onClose}>
      <div className="stack">
        {lost && <Returning onClose={onClose} />}
        {lost && <h3>In the room</h3>}
        {list(people.filter((person) => !isAway(person)))}
        {away.length > 0 && (
          <details className="room-away">
            <summary>From earlier games ({away.length})</summary>
            {list(away)}
          </details>
        )}
        {!watching && (
          <div className="row">
            <Button icon={MonitorSmartphone} onClick={() => setLinking(true)}>
              Use another device
            </Button>
          </div>
        )}
        {!watching && !lost && <Returning onClose={onClose} />}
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
        <ErrandDialog {...open} {...{ known, leavingWarning }} onClose={() => setOpen(undefined)} />
      )}
      {linking && <DevicesDialog room={code} onClose={() => setLinking(false)} />}
    </Dialog>
  );
}
