import { useState } from "react";
import { profileToken } from "../browserStorage";
import { api, bearer, dataOf } from "../http";
import type { Schema } from "../types";
import { queryClient, useAnswer } from "../useAnswer";
import { greeted } from "./me";

export type DailyShoe = Schema<"DailyShoe">;
export type DailyAction = Schema<"DailyPlay">["action"];

// Swedish writes a date as 2026-01-31.
const today = () => new Date().toLocaleDateString("sv");

/** The shoe of the day on which the page was opened, which midnight does not take away. */
export function useDailyShoe() {
  const [day] = useState(today);
  const key = ["daily shoe", day];
  const answer = useAnswer(key, async () => {
    await greeted();
    const headers = bearer(profileToken());
    return dataOf(api.GET("/api/profile/daily", { params: { query: { day } }, headers }));
  });

  async function play({ day, decisions }: DailyShoe, action: DailyAction): Promise<DailyShoe> {
    const request = { body: { day, decisions, action }, headers: bearer(profileToken()) };
    const after = await dataOf(api.POST("/api/profile/daily", request));
    queryClient.setQueryData(key, after);
    return after;
  }

  return { answer, play };
}
