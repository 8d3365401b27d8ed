import {
  forgetTable,
  profileToken,
  type SavedTable,
  savedName,
  saveName,
  saveTable,
} from "./browserStorage";
import { post, request } from "./http";
import { randomHex } from "./random";
import type { Command, GameName, Schema, Settings, View } from "./types";

export function roomPath(code: string, rest = ""): string {
  return `/api/rooms/${encodeURIComponent(code)}${rest}`;
}

/** Opens a room with this browser as its host. */
export async function openTable<G extends GameName>(game: G, settings: Settings<G>, key?: string) {
  const body = { game, settings, key, name: savedName() || undefined, profile: profileToken() };
  const { code, token, recovery_code } = await post<Schema<"HostAdmission">>("/api/rooms", body);
  saveTable({ code, game, token, recoveryCode: recovery_code });
  return { code, token };
}

export async function joinTable(code: string, game: GameName, name: string): Promise<string> {
  const body: Schema<"Joining"> = { name, profile: profileToken() };
  const { token } = await post<Schema<"Admission">>(roomPath(code, "/join"), body);
  saveName(name);
  saveTable({ code, game, token });
  return token;
}

export async function recoverTable(code: string, game: GameName, recoveryCode: string) {
  const body: Schema<"Recovery"> = { recovery_code: recoveryCode };
  const { token } = await post<Schema<"Admission">>(roomPath(code, "/recover"), body);
  saveTable({ code, game, token, recoveryCode });
  return token;
}

/** One command without a socket. */
export function postCommand(code: string, token: string, command: Command): Promise<View> {
  return post(roomPath(code, "/commands"), { id: randomHex(8), ...command }, { token });
}

/** Deletes the room for everyone. Only its host may; a guest uses `forgetTable`. */
export async function deleteTable({ code, token }: SavedTable): Promise<void> {
  await request("DELETE", roomPath(code), { token });
  forgetTable(code);
}
