import type { Schema } from "../../net/types";

export type Settings = Schema<"HoldemSettings">;
export type Tournament = Schema<"TournamentSettings">;
type Level = Schema<"BlindLevel">;

/** Null while a field's text is not an amount. */
type Typed<T, Amounts extends keyof T> = Omit<T, Amounts> & Record<Amounts, number | null>;
export type StakeName = "small_blind" | "big_blind" | "ante" | "big_blind_ante";

export type LevelDraft = Typed<Level, StakeName | "length"> & { id: number };
export type GameDraft = Typed<
  Omit<Settings, "tournament">,
  StakeName | "buy_in_price" | "buy_in_chips"
>;
export type TournamentDraft = Typed<
  Omit<Tournament, "levels" | "prize_percentages">,
  "add_on_chips" | "add_on_price"
> & { levels: LevelDraft[]; prize_percentages: string[] };

export interface DraftProps<Draft> {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

/** A field that cannot be sent as it is. The message says which. */
export class Unfinished extends Error {}

const NO_BLINDS = { small_blind: 0, big_blind: 0, ante: 0, big_blind_ante: 0, is_break: false };
const USUAL_LATE_ENTRY = 3;
let lastId = 0;

/** The server leaves out whatever is zero. */
export function levelDraft(level: Partial<LevelDraft>): LevelDraft {
  return { length: null, ...NO_BLINDS, ...level, id: ++lastId };
}

export function tournamentDraft(tournament: Tournament | null | undefined): TournamentDraft {
  return {
    level_unit: "minutes",
    late_entry_until: tournament ? 0 : USUAL_LATE_ENTRY,
    re_entry_until: 0,
    add_on_until: 0,
    add_on_chips: 0,
    add_on_price: 0,
    prizes_follow_entries: false,
    round_prizes_to: 1,
    rebuy_until: 0,
    rebuy_chips: 0,
    rebuy_price: 0,
    max_rebuys: 0,
    bounty: 0,
    league_cut: 0,
    ...tournament,
    levels: tournament?.levels.map(levelDraft) ?? [],
    prize_percentages: tournament?.prize_percentages?.map(String) ?? [],
  };
}

/** What each row is called: breaks have no number. */
export function rowNames(levels: { is_break?: boolean }[]): string[] {
  let number = 0;
  return levels.map((level) => (level.is_break ? "Break" : `Level ${++number}`));
}

function needed(amount: number | null, what: string): number {
  if (amount === null) throw new Unfinished(`${what} needs a number.`);
  return amount;
}

function stakes(draft: Record<StakeName, number | null>, where = "") {
  return {
    small_blind: needed(draft.small_blind, `${where}The small blind`),
    big_blind: needed(draft.big_blind, `${where}The big blind`),
    ante: needed(draft.ante, `${where}The ante (0 for none)`),
    big_blind_ante: needed(draft.big_blind_ante, `${where}The big-blind ante (0 for none)`),
  };
}

export function percentage(text: string): number | null {
  const bare = text.replace(/[%\s]/g, "").replace(",", ".");
  return /^\d+(\.\d*)?$/.test(bare) ? Number(bare) : null;
}

function finishedTournament(draft: TournamentDraft): Tournament {
  const names = rowNames(draft.levels);
  return {
    ...draft,
    add_on_chips: needed(draft.add_on_chips, "An add-on's chips"),
    add_on_price: needed(draft.add_on_price, "An add-on's price"),
    prize_percentages: draft.prize_percentages.map((text) =>
      needed(percentage(text), "Each prize"),
    ),
    levels: draft.levels.map((level, index) => ({
      ...stakes(level, `${names[index]}: `),
      length: needed(level.length, `${names[index]}: The length`),
      is_break: level.is_break,
    })),
  };
}

export function finished(game: GameDraft, tournament: TournamentDraft | null): Settings {
  return {
    ...game,
    ...stakes(game),
    buy_in_price: needed(game.buy_in_price, "The buy-in's price"),
    buy_in_chips: needed(game.buy_in_chips, "The buy-in's chips"),
    tournament: tournament && finishedTournament(tournament),
  };
}
