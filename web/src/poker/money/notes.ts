import type { Option } from "../../ui";
import { type Currency, money } from "../night";

const WITH_CENTS = [25, 50, 100, 500, 1000, 2000, 5000, 10_000];
const WITHOUT_CENTS = [10, 50, 100, 500, 1000, 5000, 10_000];

/** The coins and notes that money can be rounded to. */
export function roundingOptions(currency: Currency, chosen: number): Option<number>[] {
  const notes = new Set([1, chosen, ...(currency.decimals ? WITH_CENTS : WITHOUT_CENTS)]);
  return [...notes]
    .sort((one, other) => one - other)
    .map((value) => ({ value, label: value === 1 ? "No rounding" : money(value, currency) }));
}
