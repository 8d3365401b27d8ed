import { useLocation } from "wouter";
import { api } from "../net/http";
import { useToastedAttempt } from "../net/useSubmission";
import { useClub } from "./club";

/** A member arrives as themselves. Anyone else goes to the room's door. */
export function useEnterGame(game: string) {
  const { isMember, asking, close } = useClub();
  const [, navigate] = useLocation();
  const { run, busy } = useToastedAttempt();
  async function enter() {
    if (isMember)
      await api.POST("/api/clubs/{code}/games/{game}/enter", asking(undefined, { game }));
    close();
    navigate(`/r/${game}`);
  }
  return { busy, run: () => run(enter) };
}
