import { useState } from "react";
import { isoToday } from "../../ui";
import { api, dataOf } from "../http";
import type { Schema } from "../types";
import { queryClient, useAnswer } from "../useAnswer";
import { asProfile } from "./me";

export type DailyShoe = Schema<"DailyShoe">;
export type DailyAction = Schema<"DailyPlay">["action"];

/** The shoe of the day on which the page was opened, which midnight does not take away. */
export function useDailyShoe() {
  const [day] = useState(isoToday);
  const key = ["daily shoe", day];
  const answer = useAnswer(key, async () => {
    const { headers } = await asProfile();
    return dataOf(api.GET("/api/profile/daily", { params: { query: { day } }, headers }));
  });

  async function play({ day, decisions }: DailyShoe, action: DailyAction): Promise<DailyShoe> {
    const request = { ...(await asProfile()), body: { day, decisions, action } };
    const after = await dataOf(api.POST("/api/profile/daily", request));
    queryClient.setQueryData(key, after);
    return after;
  }

  return { answer, play };
}
