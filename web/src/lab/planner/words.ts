import { formatChips, formatMoney, formatPercent } from "../../ui";
import type { Plan } from "./usePlan";

export const VERDICTS: Record<Plan["verdict"], { name: string; tone: "good" | "warn" | "bad" }> = {
  beatable: { name: "Worth playing", tone: "good" },
  too_close: { name: "Too close to call", tone: "warn" },
  too_risky: { name: "Too risky", tone: "warn" },
  losing_bets: { name: "These bets lose", tone: "bad" },
  unbeatable: { name: "Cannot be beaten", tone: "bad" },
};

export const wholeDollars = (cents: number) => formatMoney(Math.round(cents / 100) * 100);

/** Cents matter only in a small amount. */
export function hourly(cents: number): string {
  const shown = Math.abs(cents) < 10_000 ? cents : Math.round(cents / 100) * 100;
  return formatMoney(shown, { signed: true });
}

/** A risk is never shown as none, nor as certain, unless it is. */
export function risk(pct: number): string {
  if (pct < 0.05) return "<0.1%";
  return pct >= 99.95 && pct < 100 ? ">99.9%" : formatPercent(pct, pct < 100 ? 1 : 0);
}

export const n0 = ({ n0_hours }: Plan) => (n0_hours ? `${formatChips(n0_hours)} h` : "—");

export const score = (plan: Plan) => plan.score?.toFixed(1) ?? "—";
