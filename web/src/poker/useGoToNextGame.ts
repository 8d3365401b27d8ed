import { useLocation } from "wouter";
import { savedTable, saveTable, saveWatcherToken, watcherToken } from "../net/browserStorage";
import { useNight } from "./night";

/** Goes to the season's next game, where this member's token and recovery code still work. */
export function useGoToNextGame(): (next: string) => void {
  const { code, token, watching } = useNight();
  const [, navigate] = useLocation();
  return (next) => {
    if (watching && !watcherToken(next)) saveWatcherToken(next, token);
    if (!watching && !savedTable(next)) {
      saveTable({ ...savedTable(code), code: next, game: "holdem", token });
    }
    navigate(watching ? `/r/${next}/tv` : `/r/${next}`, { replace: watching });
  };
}
