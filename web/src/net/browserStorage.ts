import { readStored, useStored, writeStored } from "../ui/hooks/useStored";
import { randomHex } from "./random";
import type { GameName } from "./types";

// The number is the format. A later format takes a new key, and reads the old one once.
const TABLES = "tables.1";
const HIDDEN = "hidden-tables";
const MOST_HIDDEN = 200;
const NONE: SavedTable[] = [];

export interface SavedTable {
  code: string;
  game: GameName;
  token: string;
  visitedAt: number;
  recoveryCode?: string;
}

/** This browser's tables, the latest first. */
export function useSavedTables(): SavedTable[] {
  return useStored(TABLES, NONE)[0];
}

export function savedTables(): SavedTable[] {
  return readStored(TABLES, NONE);
}

export function savedTable(code: string): SavedTable | undefined {
  return savedTables().find((table) => table.code === code);
}

function otherTables(code: string): SavedTable[] {
  return savedTables().filter((table) => table.code !== code);
}

export function saveTable(table: Omit<SavedTable, "visitedAt">, visitedAt = Date.now()): void {
  const tables = [{ ...table, visitedAt }, ...otherTables(table.code)];
  writeStored(
    TABLES,
    tables.sort((one, other) => other.visitedAt - one.visitedAt),
  );
}

/** The codes of tables that the server must not put back in this browser's list. */
export function hiddenTables(): string[] {
  return readStored<string[]>(HIDDEN, []);
}

export function forgetTable(code: string): void {
  writeStored(TABLES, otherTables(code));
}

/** For a table that this person is still in, and does not want listed. */
export function hideTable(code: string): void {
  writeStored(HIDDEN, [code, ...hiddenTables()].slice(0, MOST_HIDDEN));
  forgetTable(code);
}

/** For a device that is no longer its person's. */
export function forgetPerson(): void {
  writeStored(TABLES, NONE);
  saveName("");
  adoptProfile("");
}

/** The token with which this browser watches a room, or "". */
export function watcherToken(code: string): string {
  return readStored(`watching.${code}`, "");
}

export function saveWatcherToken(code: string, token: string): void {
  writeStored(`watching.${code}`, token);
}

/** The name last given in this browser, or "". */
export function savedName(): string {
  return readStored("name", "");
}

export function saveName(name: string): void {
  writeStored("name", name.trim());
}

export function savedProfile(): string {
  return readStored("profile", "");
}

/** The secret that opens this browser's blackjack record. Wait for `greeted` before asking. */
export function profileToken(): string {
  const token = savedProfile() || randomHex(16);
  if (token !== savedProfile()) adoptProfile(token);
  return token;
}

export function adoptProfile(token: string): void {
  writeStored("profile", token);
}
