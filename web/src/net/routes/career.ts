import { profileToken, savedName, savedTable, saveTable } from "../browserStorage";
import { api, bearer, dataOf } from "../http";
import type { Schema } from "../types";
import { useAnswer } from "../useAnswer";
import { greeted } from "./me";

export type OwnCareer = Schema<"OwnCareer">;

/** `own` is null for someone who has none. */
export function useCareer() {
  return useAnswer(["career"], async () => {
    await greeted();
    return dataOf(api.GET("/api/profile/career", { headers: bearer(profileToken()) }));
  });
}

/** Saves its table in this browser, and gives the code. */
export function enterCareer({ code, token }: OwnCareer): string {
  saveTable({ ...savedTable(code), code, game: "blackjack", token });
  return code;
}

export async function beginCareer(wish: Partial<Schema<"NewCareer">>): Promise<OwnCareer | null> {
  await greeted();
  const body = { name: savedName() || null, ...wish } as Schema<"NewCareer">;
  const headers = bearer(profileToken());
  return (await dataOf(api.POST("/api/profile/career", { body, headers }))).own;
}
