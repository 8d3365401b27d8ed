import type { Schema } from "../../net/types";

export type Settings = Schema<"HoldemSettings">;
export type Tournament = Schema<"TournamentSettings">;
type Level = Schema<"BlindLevel">;

/** Null while a field's text is not an amount. */
type Typed<T, Amounts extends keyof T> = Omit<T, Amounts> & Record<Amounts, number | null>;
export type StakeName = "small_blind" | "big_blind" | "ante" | "big_blind_ante";

export type LevelDraft = Typed<Level, StakeName | "length"> & { id: number };
export type GameDraft = Typed<
  Omit<Settings, "tournament" | "chip_case">,
  StakeName | "buy_in_price" | "buy_in_chips" | "bring_in"
>;
export type TournamentDraft = Typed<
  Omit<Tournament, "levels" | "prize_percentages">,
  "add_on_chips" | "add_on_price" | "rebuy_chips" | "rebuy_price" | "bounty" | "league_cut"
> & { levels: LevelDraft[]; prize_percentages: string[] };

export type ColourDraft = Typed<Schema<"ChipColour">, "value" | "count"> & { id: number };

export interface DraftProps<Draft> {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

/** A field that cannot be sent as it is. The message says which. */
export class Unfinished extends Error {}

export function unlessUnfinished<T>(finish: () => T): T | null {
  try {
    return finish();
  } catch (fault) {
    if (fault instanceof Unfinished) return null;
    throw fault;
  }
}

export const MOST_SEATS = 10;
export const MOST_ENTRANTS = 100;
const NO_BLINDS = { small_blind: 0, big_blind: 0, ante: 0, big_blind_ante: 0, is_break: false };
export const USUAL_LATE_ENTRY = 3;
let lastId = 0;

/** The server leaves out whatever is zero. */
export function levelDraft(level: Partial<LevelDraft>): LevelDraft {
  return { length: null, ...NO_BLINDS, ...level, id: ++lastId };
}

export function colourDraft({ colour, value, count }: Omit<ColourDraft, "id">): ColourDraft {
  return { colour, value, count, id: ++lastId };
}

export function tournamentDraft(tournament: Tournament | null | undefined): TournamentDraft {
  return {
    level_unit: "minutes",
    late_entry_until: tournament ? 0 : USUAL_LATE_ENTRY,
    re_entry_until: 0,
    add_on_until: 0,
    add_on_chips: 0,
    add_on_price: 0,
    rebuy_until: 0,
    rebuy_chips: 0,
    rebuy_price: 0,
    max_rebuys: 0,
    bounty: 0,
    league_cut: 0,
    round_prizes_to: 1,
    prizes_follow_entries: true,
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

export function finishedLevels(levels: LevelDraft[]): Level[] {
  const names = rowNames(levels);
  return levels.map((level, index) => ({
    ...stakes(level, `${names[index]}: `),
    length: needed(level.length, `${names[index]}: The length`),
    is_break: level.is_break,
  }));
}

export function finishedCase(colours: ColourDraft[]): Schema<"ChipColour">[] {
  return colours.map((chip) => {
    const colour = chip.colour.trim().replace(/\s+/g, " ");
    if (!colour) throw new Unfinished("Each colour in the chip case needs a name.");
    return {
      colour,
      value: needed(chip.value, `The value of ${colour}`),
      count: needed(chip.count, `The count of ${colour}`),
    };
  });
}

function finishedTournament(draft: TournamentDraft): Tournament {
  // The fields of what is not sold are out of sight, so they cannot be asked for.
  const sold = (kind: "add_on" | "rebuy", amount: number | null, what: string) =>
    draft[`${kind}_until`] ? needed(amount, what) : (amount ?? 0);
  return {
    ...draft,
    add_on_chips: sold("add_on", draft.add_on_chips, "An add-on's chips"),
    add_on_price: sold("add_on", draft.add_on_price, "An add-on's price"),
    rebuy_chips: sold("rebuy", draft.rebuy_chips, "A rebuy's chips"),
    rebuy_price: sold("rebuy", draft.rebuy_price, "A rebuy's price"),
    bounty: needed(draft.bounty, "The bounty (0 for none)"),
    league_cut: needed(draft.league_cut, "The league's cut (0 for none)"),
    prize_percentages: draft.prize_percentages.map((text) =>
      needed(percentage(text), "Each prize"),
    ),
    levels: finishedLevels(draft.levels),
  };
}

export function finished(
  game: GameDraft,
  tournament: TournamentDraft | null,
  colours: ColourDraft[],
): Settings {
  const buy_in_price = needed(game.buy_in_price, "The buy-in's price");
  return {
    ...game,
    ...stakes(game),
    bring_in: needed(game.bring_in, "The bring-in"),
    buy_in_price,
    buy_in_chips: game.in_money ? buy_in_price : needed(game.buy_in_chips, "The buy-in's chips"),
    chip_case: finishedCase(colours),
    tournament: tournament && finishedTournament(tournament),
  };
}

/** Money keeps the figure that was typed: $20 becomes ¥20, though one counts cents and one yen. */
export function sameFigure(amount: number | null, moreDecimals: number): number | null {
  return amount && Math.max(1, Math.round(amount * 10 ** moreDecimals));
}
