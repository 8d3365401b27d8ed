import { api, dataOf } from "../../net/http";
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
