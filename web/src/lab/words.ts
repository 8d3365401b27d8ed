import { formatChips, formatMoney } from "../ui";

export function counted(count: number, thing: string): string {
  return `${formatChips(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** A mistake can cost less than a cent. */
export function costInWords(cents: number): string {
  return cents ? formatMoney(cents) : "under 1¢";
}

const moment = new Intl.DateTimeFormat("en-US", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export const when = (millis: number) => moment.format(millis);
