import { createContext, type ReactNode, useContext } from "react";
import { api, dataOf, inRoom, reasonOf } from "../net/http";
import { randomHex } from "../net/random";
import type { paths } from "../net/schema";
import type { Schema } from "../net/types";
import { queryClient } from "../net/useAnswer";
import { formatMoney, toast } from "../ui";

export type Club = Schema<"ClubView">;
export type Person = Schema<"ClubPerson">;
export type Season = Schema<"ClubSeason">;
export type ClubCommand =
  paths["/api/clubs/{code}/commands"]["post"]["requestBody"]["content"]["application/json"];

export const ALL_TIME = 0;

interface OpenClub {
  token: string;
  club: Club;
  /** The season being looked at, on every page. */
  season: number;
  chooseSeason: (season: number) => void;
  /** Puts a dialog over the page, in place of any that is there. Null closes it. */
  show: (dialog: ReactNode) => void;
}

export const ClubContext = createContext<OpenClub | null>(null);

/** Every question about a club has a key that starts with `["club", code]`. */
export function refreshClub(code: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["club", code] });
}

export function useClub() {
  const open = useContext(ClubContext);
  if (!open) throw new Error("No club is open.");
  const { club, token, show } = open;
  const { code, currency } = club;
  const asMember = inRoom(code, token);
  const refresh = () => refreshClub(code);

  /** Throws the refusal. */
  async function command(body: ClubCommand): Promise<Club> {
    const request = { ...asMember, body: { id: randomHex(8), ...body } };
    const after = await dataOf(api.POST("/api/clubs/{code}/commands", request));
    await refresh();
    return after;
  }

  return {
    ...open,
    ...{ code, asMember, refresh, command },
    /** Shows a refusal as a toast. */
    send: (body: ClubCommand) => command(body).catch((error) => toast(reasonOf(error), "error")),
    close: () => show(null),
    people: club.records?.people ?? [],
    seasons: club.records?.seasons ?? [],
    isMember: club.role === "member" || club.role === "organiser",
    liveGame: club.latest_game?.stage === "over" ? null : club.latest_game,
    organises: club.organising !== null,
    money: (amount: number, signed = false) => formatMoney(amount, { ...currency, signed }),
    /** The options for a route that takes a query, or more in its path. */
    asking: <Query, Path>(query: Query, path?: Path) => ({
      headers: asMember.headers,
      params: { path: { code, ...(path as Path) }, query },
    }),
  };
}

const days = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** From `2026-03-06`. */
export const formatDay = (day: string) => days.format(Date.parse(day));

/** The season that a night of this day counts in. */
export function seasonOn(club: Club, day: string): Season | undefined {
  return club.records?.seasons.find(({ ends }) => ends === null || day <= ends);
}

export function formatPoints(points: number): string {
  return points.toLocaleString("en-US", { maximumFractionDigits: 2 }).replace("-", "−");
}
