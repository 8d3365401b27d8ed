import { formatMoney } from "../../ui";

/** A mistake can cost less than a cent. */
export function costInWords(cents: number): string {
  return cents ? formatMoney(cents) : "under 1¢";
}
