import { useLocation } from "wouter";
import { api, reasonOf } from "../net/http";
import { useSubmission } from "../room/useSubmission";
import { toast } from "../ui";
import { useClub } from "./club";

/** A member arrives as themselves. Anyone else goes to the room's door. */
export function useEnterGame(game: string) {
  const { isMember, asking, close } = useClub();
  const [, navigate] = useLocation();
  return useSubmission(async () => {
    try {
      if (isMember)
        await api.POST("/api/clubs/{code}/games/{game}/enter", asking(undefined, { game }));
      close();
      navigate(`/r/${game}`);
    } catch (error) {
      toast(reasonOf(error), "error");
    }
  });
}
