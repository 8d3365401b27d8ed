import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { useNight } from "../night";

/** The club that this game belongs to: null if there is none, and undefined until that is known. */
export function useGameClub() {
  const { view, code, asMember } = useNight();
  const key = [
    "club of game",
    code,
    view.ended,
    view.money_version,
    view.ledger.length,
    view.room.successor,
  ];
  const { value, error } = useAnswer(key, () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/club", asMember)),
  );
  return error ? null : value?.club;
}

/** Whether a payment has been paid in the club or netted into a later game, and so is not due here. */
export function useMovedOn() {
  const settled = useGameClub()?.settled ?? [];
  return ({ payer, payee, entry }: Schema<"Payment">) =>
    entry === null && settled.some((each) => each.payer === payer && each.payee === payee);
}
