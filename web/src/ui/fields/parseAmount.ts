import type { Unit } from "../format";

export type ParsedAmount =
  | { kind: "empty" }
  | { kind: "amount"; amount: number }
  | { kind: "ambiguous"; choices: number[] }
  | { kind: "invalid"; reason: string };

/** The server's limit on any one amount. */
const MAX_AMOUNT = 10n ** 12n;
const SUFFIX_ZEROS: Record<string, number> = { k: 3, m: 6, b: 9, t: 12 };
const SHAPE =
  /^\+? ?(?:[a-z]{0,2}\p{Sc})? ?([\d.,' ]*\d[.,]?) ?([kmbt])? ?(?:\p{Sc}|chips?|dollars?)?$/u;

/** A number as its digits and how many of them follow the decimal mark. */
interface Reading {
  digits: string;
  decimals: number;
}

/** Plain digits, or thousands set off by one kind of mark: 1,234,567 or the Indian 12,34,567. */
const WHOLE = /^(?:\d*|[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;

function readings(number: string, suffix: string): Reading[] {
  const found: Reading[] = [];
  const digits = number.replace(/\D/g, "");
  if (WHOLE.test(number)) found.push({ digits, decimals: 0 });
  const [, whole = "", mark, fraction = ""] = /^(.*)([.,])(\d*)$/.exec(number) ?? [];
  // "1,000" is a thousand to anyone reading this page; "1.000" and "1,500k" go either way.
  const plainlyThousands = found.length > 0 && mark === "," && !suffix;
  if (mark && !plainlyThousands && !whole.includes(mark) && WHOLE.test(whole)) {
    found.push({ digits, decimals: fraction.length });
  }
  return found;
}

/** The reading times ten to the `zeros`, or null if that leaves a fraction. */
function scale({ digits, decimals }: Reading, zeros: number): bigint | null {
  const scaled = BigInt(digits) * 10n ** BigInt(zeros);
  const divisor = 10n ** BigInt(decimals);
  return scaled % divisor === 0n ? scaled / divisor : null;
}

const invalid = (reason: string): ParsedAmount => ({ kind: "invalid", reason });

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .replace(/ ?([.,]) ?/g, "$1")
    .trim();
}

/** With the currency's own sign, which may be letters ("CHF 20", "100 kr"), read as "$". */
function withPlainSign(typed: string, symbol = ""): string {
  const [text, sign] = [tidy(typed), tidy(symbol)];
  const [, before = "", rest = ""] = /^([+−–-]? ?)(.*)$/.exec(text) ?? [];
  if (sign && rest.startsWith(sign)) return `${before}$${rest.slice(sign.length)}`;
  // A single letter after a number is a multiple: 20k.
  return sign.length > 1 && text.endsWith(sign) ? `${text.slice(0, -sign.length)}$` : text;
}

export interface AmountOptions {
  /** The currency's sign, as it is printed. */
  symbol?: string;
  /** Cents will be refused, so none are suggested. */
  whole?: boolean;
}

/** Reads an amount as people type it: `1,000`, `$20`, `1.5k`, `20,50`. It never guesses. */
export function parseAmount(typed: string, unit: Unit, options: AmountOptions = {}): ParsedAmount {
  const text = withPlainSign(typed, options.symbol);
  if (!text) return { kind: "empty" };
  if (/^\p{Sc}? ?[-−–]/u.test(text)) return invalid("An amount can't be negative.");

  const [, number = "", suffix = ""] = SHAPE.exec(text) ?? [];
  const found = number ? readings(number.trim(), suffix) : [];
  if (found.length === 0) {
    const examples = unit === "chips" ? "500 or 1.5k" : options.whole ? "20 or 150" : "20 or 12.50";
    return invalid(`Type an amount, such as ${examples}.`);
  }
  const zeros = (SUFFIX_ZEROS[suffix] ?? 0) + (unit === "cents" ? 2 : 0);
  const amounts = found.map((reading) => scale(reading, zeros)).filter((exact) => exact !== null);
  if (amounts.length === 0) {
    if (options.whole) return invalid("Use a whole number.");
    return invalid(unit === "cents" ? "Use at most two decimal places." : "Use whole chips.");
  }
  if (amounts.some((amount) => amount > MAX_AMOUNT)) return invalid("That amount is too large.");

  const choices = amounts.map(Number).sort((a, b) => a - b);
  // "12.345" has one exact reading, but may be a slip for 12.34, so it is still asked about.
  return found.length === 1 && choices[0] !== undefined
    ? { kind: "amount", amount: choices[0] }
    : { kind: "ambiguous", choices };
}

/** So many chips cost so many cents. */
export interface ChipRate {
  chips: number;
  cents: number;
}

/** Where chips have a price, "$2" may be two chips or two dollars' worth, and "0.50" is money. */
export function parseChips(written: string, rate: ChipRate, symbol?: string): ParsedAmount {
  const typed = withPlainSign(written, symbol);
  const asChips = parseAmount(typed, "chips");
  const asMoney = parseAmount(typed, "cents");
  const hasCents = asChips.kind === "invalid" && /\.\d\d$|^0,\d\d$/.test(typed.trim());
  if (!(hasCents || /\p{Sc}|dollar/iu.test(typed)) || asMoney.kind !== "amount") return asChips;
  const worth = Math.round((asMoney.amount * rate.chips) / rate.cents);
  if (asChips.kind !== "amount") return { kind: "ambiguous", choices: [worth] };
  if (asChips.amount === worth) return asChips;
  return { kind: "ambiguous", choices: [asChips.amount, worth].sort((a, b) => a - b) };
}
