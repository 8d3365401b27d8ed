import type { Schema } from "../../net/types";
import { blinds, type Currency, money } from "../../poker/night";

/** "Cash game · real chips · $20 buy-in". */
export function describeSettings(settings: Schema<"HoldemSettings">, currency: Currency): string {
  const { tournament, real_chips, in_money, buy_in_price } = settings;
  return [
    tournament ? "Tournament" : "Cash game",
    real_chips ? "real chips" : "chips on screen",
    `${money(buy_in_price + (tournament?.bounty ?? 0), currency)} buy-in`,
    !tournament && !real_chips && `blinds ${blinds(settings, { in_money, currency })}`,
    !!tournament?.league_cut && `${money(tournament.league_cut, currency)} to the fund`,
  ]
    .filter(Boolean)
    .join(" · ");
}
