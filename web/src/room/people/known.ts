import { api, dataOf } from "../../net/http";
import { type Room, useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";

export type KnownPlayer = Schema<"KnownPlayer">;

export const PRESENCE = {
  seated: "At the table",
  left: "Played earlier",
  absent: "Not in this game",
};

/** Everyone in the game or its season. */
export function useKnownPlayers() {
  const { code, view, asMember } = useRoom();
  return useAnswer(["known players", code, view.room.identities], () =>
    dataOf(api.GET("/api/rooms/{code}/players", asMember)),
  );
}

export function findNamesakes({ asMember }: Room, name: string) {
  return dataOf(api.POST("/api/rooms/{code}/namesakes", { ...asMember, body: { name } }));
}

/** Someone known only from the season's results must be recalled before a command names them. */
export async function recall({ asMember }: Room, { player, needs_recall }: KnownPlayer) {
  if (needs_recall) await api.POST("/api/rooms/{code}/recall", { ...asMember, body: { player } });
}
