import { api, dataOf } from "../../net/http";
import { asProfile } from "../../net/routes/me";
import type { Schema } from "../../net/types";
import { queryClient, useAnswer } from "../../net/useAnswer";
import { formatMoney } from "../../ui";
import { signed } from "../advice/plays";

export type Strategy = Schema<"Strategy">;

const DECLARED = ["declared strategy"];

/** What the player says they play, which their record is graded against. */
export function useDeclared() {
  return useAnswer(DECLARED, async () =>
    dataOf(api.GET("/api/profile/strategy", await asProfile())),
  );
}

/** Null is basic strategy. */
export async function declare(strategy: Strategy | null): Promise<void> {
  const request = { ...(await asProfile()), body: { strategy } };
  queryClient.setQueryData(DECLARED, await dataOf(api.POST("/api/profile/strategy", request)));
}

/** "18 index plays, and bets from $10 to $80". */
export function inWords({ indices, ramp }: Strategy): string {
  const plays = indices.length === 1 ? "1 index play" : `${indices.length || "no"} index plays`;
  if (!ramp) return `${plays}, and any bet`;
  const bets = ramp.steps.map(({ bet }) => bet);
  const [low, high] = [Math.min(...bets), Math.max(...bets)].map((bet) => formatMoney(bet));
  const flat = ramp.sit_out_below === null && ramp.steps.every(({ hands }) => hands === 1);
  const one = flat ? `a flat ${low}` : `bets of ${low}`;
  return `${plays}, and ${low === high ? one : `bets from ${low} to ${high}`}`;
}

/** Each count at which the bet changes, and the bet from there up. */
export function rampLines({ steps, sit_out_below }: Schema<"Ramp">): [string, string][] {
  const betOf = ({ bet, hands }: Schema<"RampStep">) =>
    (hands > 1 ? `${hands} × ` : "") + formatMoney(bet);
  const changes = steps.filter((step, at) => !at || betOf(step) !== betOf(steps[at - 1] ?? step));
  const lines = changes.map((step, at): [string, string] => {
    const next = changes[at + 1];
    if (at > 0) return [signed(step.count), betOf(step)];
    return [next ? `≤ ${signed(next.count - 1)}` : "Any", betOf(step)];
  });
  return sit_out_below === null ? lines : [[`< ${signed(sit_out_below)}`, "Out"], ...lines];
}
