import type { Schema } from "../../../net/types";
import type { GameDraft } from "../draft";

export type Game = Schema<"PokerGame">;
export type Variant = Schema<"VariantOption">;
export type Catalogue = Pick<Schema<"HoldemOptions">, "variants" | "mixes">;

export const LIMITS: Record<Game["betting"], string> = {
  no_limit: "No limit",
  pot_limit: "Pot limit",
  fixed_limit: "Fixed limit",
};

/** No-limit Hold'em with no extras. */
export const PLAIN_GAME = {
  variant: "holdem",
  betting: "no_limit",
  mix: null,
  bring_in: 0,
  stud_ante: null,
  straddles: 0,
  bomb_pot_blinds: 0,
  double_boards: false,
  run_it_twice: false,
} as const satisfies Partial<GameDraft>;

export function isPlain(draft: GameDraft): boolean {
  return Object.entries(PLAIN_GAME).every(
    ([name, value]) => draft[name as keyof GameDraft] === value,
  );
}

function gamesOf({ mix, variant, betting }: GameDraft): Game[] {
  return mix ? mix.games : [{ variant, betting }];
}

export const sameGame = (one: Game, other: Game) =>
  one.variant === other.variant && one.betting === other.betting;

export const usualGame = ({ variant, usual_limit }: Variant): Game => ({
  variant,
  betting: usual_limit,
});

/** Which of the further settings mean anything with these games. */
export function traitsOf(draft: GameDraft, variants: Variant[]) {
  const games = gamesOf(draft);
  const played = variants.filter((each) => games.some(({ variant }) => variant === each.variant));
  return {
    played,
    someStud: played.some((each) => !each.has_blinds),
    onlyStud: played.every((each) => !each.has_blinds),
    someBoard: played.some((each) => each.board_cards > 0),
    someFixed: games.some(({ betting }) => betting === "fixed_limit"),
    onlyFixed: games.every(({ betting }) => betting === "fixed_limit"),
  };
}

/** A suggestion for stud's ante and its bring-in. */
export const smallPartOf = (smallBet: number | null) =>
  Math.max(1, Math.floor((smallBet ?? 0) / 5));

/** A change of games, which switches off whatever none of the new ones can have. */
export function withGames(draft: GameDraft, change: Partial<GameDraft>, variants: Variant[]) {
  const next = { ...draft, ...change };
  const [was, now] = [traitsOf(draft, variants), traitsOf(next, variants)];
  const [wasStud, isStud] = [was.onlyStud && !draft.mix, now.onlyStud && !next.mix];
  if (now.onlyFixed) next.straddles = 0;
  if (!now.someBoard)
    Object.assign(next, { bomb_pot_blinds: 0, double_boards: false, run_it_twice: false });
  if (!now.someStud || wasStud !== isStud) Object.assign(next, { bring_in: 0, stud_ante: null });
  if (isStud && !wasStud) next.ante = draft.ante || smallPartOf(draft.big_blind);
  if (wasStud && !isStud) next.ante = 0;
  // These go out of sight, so they must be ones that can be saved.
  if (isStud) {
    next.small_blind = draft.small_blind || 1;
    next.big_blind_ante = 0;
  }
  return next;
}
