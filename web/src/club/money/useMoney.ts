import { api, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { useClub } from "../club";

export function useMoney() {
  const { code, asMember } = useClub();
  return useAnswer(["club", code, "money"], () =>
    dataOf(api.GET("/api/clubs/{code}/money", asMember)),
  );
}
