import { useStored, writeStored } from "../../ui";
import { api, bearer, dataOf, inRoom } from "../http";
import type { Schema } from "../types";
import { asDevice, greeted } from "./me";

const KNOWN_CLUBS = "clubs";

/** This device's token for every club, and the clubs that its person is in. */
export async function ownClubs(): Promise<Schema<"OwnClubs">> {
  await greeted();
  const own = await dataOf(api.POST("/api/me/clubs", asDevice));
  writeStored(KNOWN_CLUBS, own.clubs);
  return own;
}

/** As they were when last asked for, so that the lobby can draw them at once. */
export const useKnownClubs = () => useStored<Schema<"OwnClub">[]>(KNOWN_CLUBS, [])[0];

/** A club has its first game's code, so whoever types that code may well be looking for the club. */
export async function isClub(code: string): Promise<boolean> {
  const asked = api.GET("/api/clubs/{code}", inRoom(code, (await ownClubs()).token));
  return dataOf(asked).then(Boolean, () => false);
}

/** In minutes east of Greenwich. It gives each of a club's games its day. */
export const utcOffset = () => -new Date().getTimezoneOffset();

/** Gives the new club's code. */
export async function foundClub(club: Omit<Schema<"NewClub">, "utc_offset">): Promise<string> {
  const headers = bearer((await ownClubs()).token);
  const body = { ...club, utc_offset: utcOffset() };
  return (await dataOf(api.POST("/api/clubs", { headers, body }))).code;
}
