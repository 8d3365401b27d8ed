import { randomHex } from "../../net/random";

const NUMBER = /^([+-]?) ?(?:(\d{0,3}[.,]\d{1,2}|\d{1,3})|(\d{0,3}?) ?(?:½|1\/2))$/;

export const NOT_A_NUMBER = "Type a number, such as 3, −2 or 2.5.";

/** A count or some decks, in the forms that the server reads too. Null if it is none. */
export function numberIn(typed: string): number | null {
  const found = NUMBER.exec(typed.trim().replace(/[−–—]/, "-"));
  if (!found) return null;
  const [, sign, plain, whole] = found;
  const size = Number(plain?.replace(",", ".") ?? `${whole}.5`);
  return sign === "-" ? 0 - size : size;
}

/** Names a question, a test or a deck, so that the server can set it again to mark it. */
export const newSeed = () => Number.parseInt(randomHex(6), 16);

/** `31.4 s`. */
export const inSeconds = (millis: number) => `${(millis / 1000).toFixed(1)} s`;
