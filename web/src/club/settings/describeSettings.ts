import type { Schema } from "../../net/types";
import { blinds, type Currency, money } from "../../poker/night";
import { LIMITS, type Variant } from "../../poker/setup/games/choices";
import { useClub } from "../club";
import { useOptions } from "./useOptions";

type Settings = Schema<"HoldemSettings">;

/** No-limit Hold'em goes without saying. */
function describeGame({ mix, variant, betting }: Settings, played?: Variant) {
  if (mix) return mix.kind === "rotation" ? `${mix.games.length} games in turn` : "dealer’s choice";
  if (!played || (variant === "holdem" && betting === "no_limit")) return null;
  return `${played.title}, ${LIMITS[betting].toLowerCase()}`;
}

/** "Cash game · real chips · $20 buy-in". */
function describe(settings: Settings, currency: Currency, variants: Variant[]): string {
  const played = variants.find(({ variant }) => variant === settings.variant);
  const stud = !settings.mix && played?.has_blinds === false;
  const stakes = blinds(
    { ...settings, bring_in: stud ? 1 : 0 },
    { in_money: settings.in_money, currency },
  );
  const { tournament, real_chips, buy_in_price } = settings;
  return [
    tournament ? "Tournament" : "Cash game",
    describeGame(settings, played),
    real_chips ? "real chips" : "chips on screen",
    `${money(buy_in_price + (tournament?.bounty ?? 0), currency)} buy-in`,
    !tournament && !real_chips && `${stud ? "bets" : "blinds"} ${stakes}`,
    !!tournament?.league_cut && `${money(tournament.league_cut, currency)} to the fund`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function useDescribeSettings() {
  const { currency } = useClub().club;
  const variants = useOptions()?.variants ?? [];
  return (settings: Settings) => describe(settings, currency, variants);
}
