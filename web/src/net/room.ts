import { createContext, useContext, useEffect, useRef } from "react";
import type { Update } from "./connection";
import { api, dataOf, type inRoom } from "./http";
import type { Command, GameEvent, GameName, Schema, View } from "./types";

export interface LogPage<G extends GameName> {
  entries: (Omit<Schema<"LogEntry">, "events"> & { events: GameEvent<G>[] })[];
  older: number | null;
}

/** A page of the log. The schema allows any game's events, and a room's are those of its own. */
export async function readLog<G extends GameName>(
  { asMember }: Room<G>,
  query: { before?: number; limit?: number; milestones?: boolean },
) {
  const params = { ...asMember.params, query };
  return (await dataOf(api.GET("/api/rooms/{code}/log", { ...asMember, params }))) as LogPage<G>;
}

/** The room that a game's screens are drawn in. */
export interface Room<G extends GameName = GameName> {
  code: string;
  token: string;
  view: View<G>;
  isHost: boolean;
  /** A watch-only screen, such as a TV. */
  watching: boolean;
  connected: boolean;
  /** The server's clock, for timers. */
  now(): number;
  /**
   * Says whether the command was accepted; a refusal is shown as a toast. `seen` is the version
   * that the player was looking at, by default that of this `view`.
   */
  send(command: Command<G>, seen?: number): Promise<boolean>;
  /** The same, for a form that shows the reason itself: the refusal's sentence, or null. */
  attempt(command: Command<G>, seen?: number): Promise<string | null>;
  onUpdate(listener: (update: Update<G>) => void): () => void;
  /** The options for a call of `api` under this room, with this member's token. */
  asMember: ReturnType<typeof inRoom>;
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom<G extends GameName = GameName>(): Room<G> {
  const room = useContext(RoomContext);
  if (!room) throw new Error("This screen must be inside a room.");
  return room as unknown as Room<G>;
}

/** Hears every view with its events, just before it becomes the room's `view`. */
export function useUpdates<G extends GameName>(listener: (update: Update<G>) => void): void {
  const { onUpdate } = useRoom<G>();
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => onUpdate((update) => latest.current(update)), [onUpdate]);
}
