import { type ReactNode, useState } from "react";
import { reasonOf } from "../../net/http";
import { useRoom } from "../../net/room";
import { Button, toast } from "../../ui";
import { ownIdentity } from "../labels";
import { RecoverDialog } from "../RecoverDialog";
import { type KnownPlayer, recall } from "./known";

/**
 * "That's me". A host would wait for their own approval, so they are asked for the recovery code:
 * render `codeDialog`.
 */
export function useClaim(onAsked?: () => void) {
  const room = useRoom();
  const { view, isHost, send } = room;
  const [recovering, setRecovering] = useState<{ player?: KnownPlayer }>();

  async function ask(known: KnownPlayer) {
    try {
      await recall(room, known);
    } catch (error) {
      return toast(reasonOf(error), "error");
    }
    const merge = ownIdentity(view) !== undefined;
    if (await send({ type: "claim", player: known.player, merge })) onAsked?.();
  }

  function claim(known: KnownPlayer) {
    const hosts = view.room.members.filter(({ id }) => view.room.hosts.includes(id));
    const isAHost = hosts.some(({ id, name }) => id === known.member || name === known.name);
    if (isAHost && !isHost) setRecovering({ player: known });
    else ask(known);
  }

  const player = recovering?.player;
  const codeDialog: ReactNode = recovering && (
    <RecoverDialog
      code={room.code}
      game={view.game}
      otherwise={player && <Button onClick={() => ask(player)}>Ask for the seat only</Button>}
      onClose={() => setRecovering(undefined)}
    />
  );
  return { claim, recover: () => setRecovering({}), codeDialog };
}
