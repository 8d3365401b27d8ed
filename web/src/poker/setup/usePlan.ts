import { useEffect, useEffectEvent, useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { useNight } from "../night";
import { type GameDraft, levelDraft, type TournamentDraft } from "./draft";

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
  change: (changes: Partial<TournamentDraft>) => void,
) {
  const { view } = useNight();
  const [request, setRequest] = useState<StructureRequest>({
    by: terms.levels.length > 0 ? "own" : "length",
    minutes: 180,
    players: view.seats.length > 1 ? view.seats.length : view.seat_count,
    antes: "none",
    breaks: true,
  });
  const { by, minutes, ...rest } = request;
  const body = {
    ...rest,
    ...(by === "length" || by === "own" ? { minutes } : { pace: by }),
    starting_stack: game?.buy_in_chips ?? 0,
    level_unit: terms.level_unit,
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
    setRequest({ ...request, ...changes });
  return { request, changeRequest, loading, error, minutes: value?.minutes };
}
