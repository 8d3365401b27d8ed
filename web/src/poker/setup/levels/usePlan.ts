import { useEffect, useEffectEvent, useState } from "react";
import { api, dataOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { useAnswer } from "../../../net/useAnswer";
import { useNight } from "../../night";
import {
  type GameDraft,
  levelDraft,
  MOST_ENTRANTS,
  MOST_SEATS,
  type TournamentDraft,
} from "../draft";

export interface StructureRequest {
  /** "own" once the host has edited or imported levels, which no suggestion then replaces. */
  by: "length" | "turbo" | "regular" | "deep" | "own";
  minutes: number;
  players: number;
  antes: NonNullable<Schema<"StructureWish">["antes"]>;
  breaks: boolean;
}

export type Plan = ReturnType<typeof usePlan>;

/** Keeps a tournament's levels in step with what the host asks for. */
export function usePlan(
  game: GameDraft | null,
  terms: TournamentDraft,
  chip_values: number[],
  change: (changes: Partial<TournamentDraft>) => void,
) {
  const { view } = useNight();
  const [wishes, setWishes] = useState<Omit<StructureRequest, "players"> & { players?: number }>({
    by: terms.levels.length > 0 ? "own" : "length",
    minutes: 180,
    antes: "none",
    breaks: true,
  });
  // Until the host gives a number: those who are seated, unless the seats say that more are coming.
  const seats = game?.seats ?? view.seat_count;
  const entered = view.ledger.length;
  const seated = view.seats.length > 1 && seats === view.seat_count ? view.seats.length : seats;
  const expected = game?.real_chips ? Math.max(entered, seats) : seated;
  const players = Math.min(
    wishes.players ?? expected,
    game?.real_chips ? MOST_ENTRANTS : MOST_SEATS,
  );
  const request: StructureRequest = { ...wishes, players };
  const { by, minutes, ...rest } = request;
  const body = {
    ...rest,
    ...(by === "length" || by === "own" ? { minutes } : { pace: by }),
    starting_stack: game?.buy_in_chips ?? 0,
    level_unit: terms.level_unit,
    chip_values,
  };
  const asking = by !== "own" && body.starting_stack > 0;
  const { value, loading, error } = useAnswer(asking ? ["structure", body] : null, () =>
    dataOf(api.POST("/api/holdem/structure/suggest", { body })),
  );

  const adopt = useEffectEvent(change);
  useEffect(() => {
    if (value && !loading) adopt({ levels: value.levels.map(levelDraft) });
  }, [value, loading]);

  const changeRequest = (changes: Partial<StructureRequest>) =>
    setWishes({ ...wishes, ...changes });
  return { request, changeRequest, loading, error, minutes: value?.minutes };
}
