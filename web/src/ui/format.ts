export type Unit = "cents" | "chips";

interface Signed {
  /** Puts a plus before a gain. A loss always has its minus. */
  signed?: boolean;
}

const sign = (amount: number, signed?: boolean) =>
  amount < 0 ? "−" : signed && amount > 0 ? "+" : "";

interface MoneyOptions extends Signed {
  symbol?: string;
  /** 0 for a currency that has no cents, such as the yen. */
  decimals?: number;
}

/** `$1,000` for whole dollars and `$7.50` otherwise. The amount is in the smallest unit. */
export function formatMoney(amount: number, options: MoneyOptions = {}): string {
  const rounded = Math.round(options.decimals === 0 ? amount * 100 : amount);
  const size = Math.abs(rounded);
  const whole = Math.floor(size / 100).toLocaleString("en-US");
  const part = size % 100 ? `.${String(size % 100).padStart(2, "0")}` : "";
  return `${sign(rounded, options.signed)}${options.symbol ?? "$"}${whole}${part}`;
}

export function formatChips(chips: number, options: Signed = {}): string {
  const rounded = Math.round(chips);
  return sign(rounded, options.signed) + Math.abs(rounded).toLocaleString("en-US");
}

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

/** `12.5K`, for a chip's face or a chart's axis. It rounds, so it never states a balance. */
export function formatCompact(amount: number): string {
  return sign(amount) + compact.format(Math.abs(amount));
}

/** `0.43%` from 0.4312: the argument is already in per cent. */
export function formatPercent(percent: number, digits = 2, options: Signed = {}): string {
  const rounded = Number(percent.toFixed(digits));
  return `${sign(rounded, options.signed)}${Math.abs(rounded).toFixed(digits)}%`;
}

export function counted(count: number, noun: string): string {
  return `${formatChips(count)} ${noun}${count === 1 ? "" : "s"}`;
}

// Unlike amounts, dates and times follow the browser's locale.
const moment = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export const formatMoment = (millis: number) => moment.format(millis);

export function formatDate(millis: number): string {
  return new Date(millis).toLocaleDateString(undefined, {
    year: "numeric",
    month: "long",
    day: "numeric",
  });
}

/** This browser's day as `2026-01-31`, which is how Swedish writes it. */
export const isoToday = () => new Date().toLocaleDateString("sv");

/** The class that colours an amount as a gain or a loss. */
export function toneOf(amount = 0): "good" | "bad" | false {
  return amount !== 0 && (amount > 0 ? "good" : "bad");
}
