import { api, dataOf } from "../net/http";
import { useAnswer } from "../net/useAnswer";
import { useClub } from "./club";

/** Asks nothing for person 0, who is nobody. */
export function usePersonPage(person: number, season: number) {
  const { code, asking } = useClub();
  return useAnswer(person ? ["club", code, "person", person, season] : null, () =>
    dataOf(api.GET("/api/clubs/{code}/people/{person}", asking({ season }, { person }))),
  );
}
