import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { type NightView, PURCHASES, useNight } from "../night";

export type Player = Schema<"RealPlayer">;
export type EntryKind = Schema<"BookEntry">["kind"];

export const ENTRY_NAMES: Record<EntryKind, string> = {
  ...PURCHASES,
  buy_in: "Buy-in",
  cash_out: "Cash-out",
};

const alphabet = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** The night, for a screen that is only drawn when its chips are real. Players are from A to Z. */
export function useRealNight() {
  const night = useNight();
  const { real_chips: real, my_player, may_manage } = night.view;
  if (!real) throw new Error("This screen needs a night with real chips.");
  const players = [...real.players].sort((one, other) => alphabet.compare(one.name, other.name));
  const find = (id: number | null) => players.find(({ player }) => player === id);
  return {
    ...night,
    real,
    players,
    find,
    playing: players.filter(({ status }) => status === "playing"),
    me: find(my_player),
    host: may_manage,
  };
}

export function useBook() {
  const { code, view, asMember } = useNight();
  return useAnswer(["book", code, view.version], () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/book", asMember)),
  );
}

/** The tables in order, each with its players by seat. */
export function tablesOf(players: Player[]): { table: number; seated: Player[] }[] {
  const numbers = new Set(players.flatMap(({ table }) => table ?? []));
  return [...numbers]
    .sort((one, other) => one - other)
    .map((table) => ({ table, seated: seatedAt(players, table) }));
}

export function seatedAt(players: Player[], table: number | null): Player[] {
  return players
    .filter((each) => each.table === table)
    .sort((one, other) => (one.seat ?? 0) - (other.seat ?? 0));
}

export const seatOf = ({ table, seat }: Player): string | undefined =>
  table === null ? undefined : `Table ${table}, seat ${seat}`;

export const placeOf = (view: NightView, { player }: Player): number | undefined =>
  view.tournament?.places.find((each) => each.player === player)?.place;

/** Those who are out, the best placed first. */
export function finishers(view: NightView, players: Player[]): Player[] {
  return players
    .filter(({ status }) => status === "knocked_out")
    .sort((one, other) => (placeOf(view, one) ?? 0) - (placeOf(view, other) ?? 0));
}

const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

/** Whatever the case and the accents. */
export const matching = (players: Player[], typed: string): Player[] =>
  players.filter(({ name }) => plain(name).includes(plain(typed)));
