import { api, dataOf, reasonOf } from "../../net/http";
import type { Casino } from "../../net/routes/casinos";
import { asProfile } from "../../net/routes/me";
import type { Schema } from "../../net/types";
import { queryClient, UNCHANGING, useAnswer } from "../../net/useAnswer";
import { toast, useStored, writeStored } from "../../ui";
import { type Rules, rulesKey, studyRules } from "./rules";

type Saved = Schema<"SavedGames">;
type Limits = Schema<"BetLimits">;

/** Rules with a name: a casino's, a common game's, or those that the player saved. */
export interface Game {
  id: string;
  name: string;
  rules: Rules;
  saved?: true;
  /** A saved game keeps the limits that it was last planned for. */
  limits?: Limits | null;
}

const SAVED = ["saved games"];
const CHOSEN = "lab.game.1";

const remember = (saved: Saved) => queryClient.setQueryData(SAVED, saved);

export const tidyName = (name: string) => name.normalize().trim().replace(/\s+/g, " ");
export const savedId = (name: string) => `saved ${tidyName(name).toLowerCase()}`;

export function usePresets() {
  return useAnswer(["lab presets"], () => dataOf(api.GET("/api/analysis/presets")), UNCHANGING);
}

/** Every game, the player's own first, and the one that has the rules being studied. */
export function useGames(rules: Rules, casinos: readonly Casino[]) {
  const [chosen] = useStored(CHOSEN, "");
  const ask = async () => dataOf(api.GET("/api/profile/games", await asProfile()));
  // Asked again only when the lab is next opened, since nothing keeps it while the lab is closed.
  const own = useAnswer(SAVED, ask, { staleTime: Number.POSITIVE_INFINITY });
  const presets = usePresets();
  const games: Game[] = [
    ...(own.value?.games ?? []).map(
      (game): Game => ({ ...game, id: savedId(game.name), saved: true }),
    ),
    ...(presets.value?.games ?? []),
    ...casinos,
  ];
  const alike = games.filter((game) => rulesKey(game.rules) === rulesKey(rules));
  const current = alike.find(({ id }) => id === chosen) ?? alike[0];
  return { games, current, loading: own.loading || presets.loading };
}

export function chooseGame({ id, rules }: Game): void {
  writeStored(CHOSEN, id);
  studyRules(rules);
}

async function send(body: Schema<"SavedGameInput">) {
  return dataOf(api.POST("/api/profile/games", { ...(await asProfile()), body }));
}

/** It takes the place of a saved game of the same name. */
export async function saveGame(name: string, rules: Rules, limits?: Limits | null): Promise<void> {
  remember(await send({ name, rules, limits }));
  writeStored(CHOSEN, savedId(name));
}

// Limits change at each key that is typed, and must reach the server in that order.
let sending: Promise<unknown> = Promise.resolve();

export function keepLimits({ name, rules }: Game, limits: Limits): void {
  const games = queryClient.getQueryData<Saved>(SAVED)?.games ?? [];
  remember({ games: games.map((game) => (game.name === name ? { ...game, limits } : game)) });
  sending = sending
    .then(() => send({ name, rules, limits }))
    .catch((refusal) => toast(reasonOf(refusal), "error"));
}

export async function deleteGame({ name }: Game): Promise<void> {
  const request = { ...(await asProfile()), params: { query: { name } } };
  remember(await dataOf(api.DELETE("/api/profile/games", request)));
}
