import {
  forgetTable,
  profileToken,
  type SavedTable,
  savedName,
  savedTable,
  saveName,
  saveTable,
} from "../browserStorage";
import { api, dataOf, inRoom } from "../http";
import { randomHex } from "../random";
import type { paths } from "../schema";
import type { Command, GameName, Settings } from "../types";
import { greeted } from "./me";

type NewRoom = paths["/api/rooms"]["post"]["requestBody"]["content"]["application/json"];

/** Opens a room with this browser as its host. */
export async function openTable<G extends GameName>(game: G, settings: Settings<G>, key?: string) {
  await greeted();
  const host = { key, name: savedName() || undefined, profile: profileToken() };
  // TypeScript cannot follow that these settings are those of this game.
  const body = { game, settings, ...host } as NewRoom;
  const { code, token, recovery_code } = await dataOf(api.POST("/api/rooms", { body }));
  saveTable({ code, game, token, recoveryCode: recovery_code });
  return { code, token };
}

export async function joinTable(code: string, game: GameName, name: string): Promise<string> {
  await greeted();
  const body = { name, profile: profileToken() };
  const { token } = await dataOf(api.POST("/api/rooms/{code}/join", { ...inRoom(code), body }));
  saveName(name);
  saveTable({ code, game, token });
  return token;
}

/** A device that has already joined sends its token, and so does not stay behind as a guest. */
export async function recoverTable(
  code: string,
  game: GameName,
  recoveryCode: string,
  asYourself = false,
): Promise<void> {
  await greeted();
  const body = { recovery_code: recoveryCode, profile: profileToken(), as_yourself: asYourself };
  const request = { ...inRoom(code, savedTable(code)?.token), body };
  const { token } = await dataOf(api.POST("/api/rooms/{code}/recover", request));
  saveTable({ code, game, token, recoveryCode });
}

/** One command without a socket. */
export function postCommand(code: string, token: string, command: Command) {
  const body = { id: randomHex(8), ...command };
  return dataOf(api.POST("/api/rooms/{code}/commands", { ...inRoom(code, token), body }));
}

/** Deletes the room for everyone. Only its host may; a guest uses `hideTable`. */
export async function deleteTable({ code, token }: SavedTable): Promise<void> {
  await api.DELETE("/api/rooms/{code}", inRoom(code, token));
  forgetTable(code);
}
