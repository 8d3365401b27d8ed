import { formatMoney } from "../../ui";

/** A mistake can cost less than a cent. */
export function costInWords(cents: number): string {
  return cents ? formatMoney(cents) : "under 1¢";
}

export const OUTCOME_NAMES = {
  blackjack: "Blackjack",
  win: "Win",
  push: "Push",
  lose: "Lose",
  bust: "Bust",
  surrender: "Surrender",
};

export function totalText({ total, soft }: { total: number; soft: boolean }): string {
  return soft && total < 21 ? `soft ${total}` : String(total);
}
