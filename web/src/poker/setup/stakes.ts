import { parseAmount } from "../../ui";
import type { Currency } from "../night";
import type { GameDraft, StakeName } from "./draft";

export type StakesDraft = Record<StakeName, number | null>;

export function mapStakes(
  { small_blind, big_blind, ante, big_blind_ante }: StakesDraft,
  convert: (amount: number) => number = (amount) => amount,
): StakesDraft {
  const each = (amount: number | null) => amount && Math.max(1, Math.round(convert(amount)));
  return {
    small_blind: each(small_blind),
    big_blind: each(big_blind),
    ante: each(ante),
    big_blind_ante: each(big_blind_ante),
  };
}

/** The same game, with its blinds at what their chips are worth. */
export function inMoney(game: GameDraft): Partial<GameDraft> {
  const rate = (game.buy_in_price || 1) / (game.buy_in_chips || 1);
  return { in_money: true, ...mapStakes(game, (chips) => chips * rate) };
}

/** The amount, if this can only be money: it has cents or a currency's sign. */
export function typedAsMoney(text: string, { symbol, decimals }: Currency): number | null {
  const asMoney = parseAmount(text, decimals ? "cents" : "chips", { symbol });
  if (asMoney.kind !== "amount") return null;
  const marked = /\p{Sc}|\.\d\d$/u.test(text.trim()) || text.includes(symbol.trim());
  return marked || parseAmount(text, "chips").kind === "invalid" ? asMoney.amount : null;
}

/**
 * A game in chips, once one of its stakes has been typed as money. Any other that the host has
 * typed keeps its figure, and a blind that they have not follows its partner.
 */
export function ledIntoMoney(
  game: GameDraft,
  saved: StakesDraft,
  [name, amount]: [StakeName, number],
  { decimals }: Currency,
): Partial<GameDraft> {
  const found = inMoney(game);
  if (name === "small_blind") found.big_blind = 2 * amount;
  if (name === "big_blind") found.small_blind = Math.ceil(amount / 2);
  const figures = mapStakes(game, (figure) => figure * 10 ** decimals);
  for (const other of Object.keys(figures) as StakeName[]) {
    if (game[other] !== saved[other]) found[other] = figures[other];
  }
  return { ...found, [name]: amount };
}

export function typedAsChips(text: string): number | null {
  const parsed = parseAmount(text, "chips");
  return parsed.kind === "amount" ? parsed.amount : null;
}
