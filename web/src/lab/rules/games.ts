import type { Casino } from "../../net/casinos";
import { api, dataOf } from "../../net/http";
import { UNCHANGING, useAnswer } from "../../net/useAnswer";
import { readStored, useStored, writeStored } from "../../ui";
import { type Rules, rulesKey, studyRules } from "./rules";

export interface Limits {
  min_bet: number;
  max_bet: number;
}

/** Rules with a name: a casino's, a common game's, or those that the player saved. */
export interface Game {
  id: string;
  name: string;
  rules: Rules;
  saved?: true;
  /** A saved game keeps the limits that it was last planned with. */
  limits?: Limits;
}

const SAVED = "lab.games.1";
const CHOSEN = "lab.game.1";
const NONE: Game[] = [];

export function usePresets() {
  return useAnswer(["lab presets"], () => dataOf(api.GET("/api/analysis/presets")), UNCHANGING);
}

/** Every game, the player's own first, and the one that has the rules being studied. */
export function useGames(rules: Rules, casinos: readonly Casino[]) {
  const [stored] = useStored(SAVED, NONE);
  const [chosen] = useStored(CHOSEN, "");
  // A game saved before some rule existed has that rule's default.
  const saved = stored.map((game) => ({ ...game, rules: { ...casinos[0]?.rules, ...game.rules } }));
  const games: Game[] = [...saved, ...(usePresets().value?.games ?? []), ...casinos];
  const alike = games.filter((game) => rulesKey(game.rules) === rulesKey(rules));
  return { games, current: alike.find(({ id }) => id === chosen) ?? alike[0] };
}

export function chooseGame({ id, rules }: Game): void {
  writeStored(CHOSEN, id);
  studyRules(rules);
}

export const tidyName = (name: string) => name.trim().replace(/\s+/g, " ");
export const savedId = (name: string) => `saved ${tidyName(name).toLowerCase()}`;

/** It takes the place of a saved game of the same name. */
export function saveGame(name: string, rules: Rules, limits?: Limits): void {
  const game: Game = { id: savedId(name), name: tidyName(name), rules, saved: true, limits };
  const games = readStored(SAVED, NONE);
  const place = games.findIndex(({ id }) => id === game.id);
  writeStored(SAVED, place < 0 ? [...games, game] : games.with(place, game));
  writeStored(CHOSEN, game.id);
}

export function deleteGame({ id }: Game): void {
  writeStored(
    SAVED,
    readStored(SAVED, NONE).filter((game) => game.id !== id),
  );
}
