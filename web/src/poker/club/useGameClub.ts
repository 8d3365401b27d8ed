import { useEffect, useEffectEvent } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { useNight } from "../night";

/** In milliseconds. Starting a club changes nothing in the room, so no socket tells of it. */
const LOOK_FOR_A_CLUB_EVERY = 4000;

interface Wish {
  /** Keeps looking for one that another screen may start. */
  awaited?: boolean;
  /** False where its debts play no part, so that a buy-in does not make every screen ask again. */
  followsMoney?: boolean;
}

/** The club that this game belongs to: null if there is none, and undefined until that is known. */
export function useGameClub({ awaited = false, followsMoney = true }: Wish = {}) {
  const { view, code, asMember } = useNight();
  const money = followsMoney ? [view.money_version, view.ledger.length] : [];
  const key = ["club of game", code, view.ended, view.room.successor, ...money];
  const { value, error, retry } = useAnswer(key, () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/club", asMember)),
  );
  const looking = awaited && !value?.club;
  const look = useEffectEvent(() => document.hidden || retry());
  useEffect(() => {
    if (!looking) return;
    const timer = setInterval(look, LOOK_FOR_A_CLUB_EVERY);
    return () => clearInterval(timer);
  }, [looking]);
  return error ? null : value?.club;
}

/** Whether a payment has been paid in the club or netted into a later game, and so is not due here. */
export function useMovedOn() {
  const settled = useGameClub()?.settled ?? [];
  return ({ payer, payee, entry }: Schema<"Payment">) =>
    entry === null && settled.some((each) => each.payer === payer && each.payee === payee);
}
