import { savedName, savedTable, saveTable } from "../browserStorage";
import { api, dataOf } from "../http";
import type { Schema } from "../types";
import { useAnswer } from "../useAnswer";
import { asProfile } from "./me";

export type OwnCareer = Schema<"OwnCareer">;

/** `own` is null for someone who has none. */
export function useCareer() {
  return useAnswer(["career"], async () =>
    dataOf(api.GET("/api/profile/career", await asProfile())),
  );
}

/** Saves its table in this browser, and gives the code. */
export function enterCareer({ code, token }: OwnCareer): string {
  saveTable({ ...savedTable(code), code, game: "blackjack", token });
  return code;
}

export async function beginCareer(wish: Partial<Schema<"NewCareer">>): Promise<OwnCareer | null> {
  const { headers } = await asProfile();
  const body = { name: savedName() || null, ...wish } as Schema<"NewCareer">;
  return (await dataOf(api.POST("/api/profile/career", { body, headers }))).own;
}
