import { WifiOff } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from "react";
import { listingOf } from "../games";
import { Connection } from "../net/connection";
import { inRoom, type Refusal, reasonOf } from "../net/http";
import { type Room, RoomContext } from "../net/room";
import type { View } from "../net/types";
import { IsThisYou } from "../room/people/useNameCheck";
import { Button, Loading, LobbyLink, Notice, toast } from "../ui";
import { Banners } from "./Banners";

function roomOf(connection: Connection, view: View, connected: boolean): Room {
  const { code, token } = connection;
  const attempt: Room["attempt"] = (command, seen = view.version) =>
    connection.send(command, seen).then(() => null, reasonOf);
  return {
    code,
    token,
    view,
    connected,
    isHost: view.room.hosts.includes(view.room.you),
    watching: view.room.members.some((member) => member.id === view.room.you && member.watching),
    now: connection.now,
    onUpdate: connection.onUpdate,
    attempt,
    async send(command, seen) {
      const refusal = await attempt(command, seen);
      if (refusal) toast(refusal, "error");
      return refusal === null;
    },
    asMember: inRoom(code, token),
  };
}

interface Props {
  code: string;
  token: string;
  /** The room is gone, or this token is no longer in it. */
  onEnd: (problem: Refusal) => void;
}

/** Holds a room's connection, and draws its game. */
export function ConnectedRoom({ code, token, onEnd }: Props) {
  const [connection] = useState(() => new Connection(code, token));
  const link = useSyncExternalStore(connection.watch, () => connection.link);
  const end = useEffectEvent(onEnd);
  const room = useMemo(
    () => link.view && roomOf(connection, link.view, link.status === "open"),
    [connection, link],
  );

  useEffect(() => connection.start(), [connection]);
  useEffect(() => {
    if (link.status === "ended" && link.problem) end(link.problem);
  }, [link]);

  if (room) {
    const { Screen } = listingOf(room.view.game);
    return (
      <RoomContext value={room}>
        <Screen />
        <IsThisYou />
        <Banners problem={link.problem?.message} onRetry={connection.reconnect} />
      </RoomContext>
    );
  }
  if (link.status !== "lost") return <Loading screen label="Finding your table" />;
  const actions = (
    <>
      <LobbyLink />
      <Button variant="primary" onClick={connection.reconnect}>
        Try now
      </Button>
    </>
  );
  return (
    <Notice screen icon={WifiOff} title="The table cannot be reached" actions={actions}>
      {link.problem?.message ??
        "Check that the server is running and that this device is on its network."}{" "}
      This page keeps trying.
    </Notice>
  );
}
