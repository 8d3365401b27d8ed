import { readStored, useStored, writeStored } from "../ui/hooks/useStored";
import { randomHex } from "./random";
import type { GameName } from "./types";

// The number is the format. A later format takes a new key, and reads the old one once.
const TABLES = "tables.1";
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

export function savedTable(code: string): SavedTable | undefined {
  return readStored(TABLES, NONE).find((table) => table.code === code);
}

function otherTables(code: string): SavedTable[] {
  return readStored(TABLES, NONE).filter((table) => table.code !== code);
}

export function saveTable(table: Omit<SavedTable, "visitedAt">): void {
  writeStored(TABLES, [{ ...table, visitedAt: Date.now() }, ...otherTables(table.code)]);
}

export function forgetTable(code: string): void {
  writeStored(TABLES, otherTables(code));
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

/** The secret that names this browser's blackjack record. */
export function profileToken(): string {
  const token = readStored("profile", "") || randomHex(16);
  if (token !== readStored("profile", "")) adoptProfile(token);
  return token;
}

export function adoptProfile(token: string): void {
  writeStored("profile", token);
}
