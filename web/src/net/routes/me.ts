/**
 * This device's person. The server knows the device by a cookie, which outlives the page's storage,
 * and trades it for the tokens that everything else uses. With cookies blocked, the tokens in
 * storage still work.
 */
import {
  adoptProfile,
  forgetPerson,
  hiddenTables,
  profileToken,
  savedName,
  savedProfile,
  savedTable,
  savedTables,
  saveName,
  saveTable,
} from "../browserStorage";
import { api, bearer, dataOf } from "../http";
import type { GameName, Schema } from "../types";

const MOST_TABLES = 200;

/** The options for a call under `/api/me`. Another site's page cannot send this header. */
export const asDevice = { headers: { "Feltside-Device": "1" } };

let greeting: Promise<void> | undefined;

function remember({ name, profile }: Schema<"Me">): void {
  adoptProfile(profile);
  if (name) saveName(name);
}

/** Tells the server what this browser holds, and renews the cookie. */
export async function greet(): Promise<void> {
  const tables = savedTables().map(({ code, token }) => ({ code, token }));
  const body = {
    name: savedName() || null,
    profile: savedProfile() || null,
    tables: tables.slice(0, MOST_TABLES),
  };
  remember(await dataOf(api.POST("/api/me", { ...asDevice, body })));
}

/** Once a page load, and never fails: whatever waits for it can also do without. */
export function greeted(): Promise<void> {
  greeting ??= greet().catch(() => {
    greeting = undefined;
  });
  return greeting;
}

/** The options for a call under `/api/profile`. */
export async function asProfile() {
  await greeted();
  return { headers: bearer(profileToken()) };
}

/** Saves this device's token for a room that its person is in, and says whether they are. */
export async function enterTable(code: string): Promise<boolean> {
  await greeted();
  const own = savedTable(code);
  // A token goes on working in the next game of a season.
  const tables = own ? [own] : savedTables().slice(0, MOST_TABLES);
  const request = { ...asDevice, params: { path: { code } } };
  const body = { tokens: tables.map(({ token }) => token) };
  const { table } = await dataOf(api.POST("/api/me/tables/{code}", { ...request, body }));
  // The page may have joined, recovered or left in the meantime.
  if (table && savedTable(code)?.token === own?.token) {
    const { recoveryCode } = own ?? tables.find(({ token }) => token === table.token) ?? {};
    saveTable({ code, game: table.game as GameName, token: table.token, recoveryCode });
  }
  return table !== null;
}

/** Adds the tables that the person has on other devices, or had before storage was erased. */
export async function fetchOwnTables(): Promise<void> {
  await greeted();
  const saved = savedTables().map(({ code }) => code);
  const body = { skip: [...saved.slice(0, MOST_TABLES), ...hiddenTables()] };
  for (const table of await dataOf(api.POST("/api/me/tables", { ...asDevice, body }))) {
    const { code, game, token, changed_at } = table;
    if (!savedTable(code)) saveTable({ code, game: game as GameName, token }, changed_at);
  }
}

/** The record that a link opens becomes this person's, at the tables where they sit too. */
export async function switchRecord(profile: string): Promise<void> {
  await greeted();
  try {
    remember(await dataOf(api.POST("/api/me/record", { ...asDevice, body: { profile } })));
  } catch (error) {
    if ((error as { code?: string }).code !== "unknown_device") throw error;
    adoptProfile(profile);
  }
}

export async function linkDevice(code: string, bring: boolean): Promise<void> {
  remember(await dataOf(api.POST("/api/me/link", { ...asDevice, body: { code, bring } })));
}

export async function removeDevice({ id, is_this }: Schema<"DeviceView">): Promise<void> {
  await api.DELETE("/api/me/devices/{device}", { ...asDevice, params: { path: { device: id } } });
  if (!is_this) return;
  greeting = undefined;
  forgetPerson();
}
