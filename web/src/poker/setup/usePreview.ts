import { api, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { useNight } from "../night";
import {
  finished,
  type GameDraft,
  type Settings,
  type TournamentDraft,
  unlessUnfinished,
} from "./draft";

/** Asks the server what some settings would do to the night. */
export function usePreview() {
  const { asMember } = useNight();
  return (body: Settings) =>
    dataOf(api.POST("/api/rooms/{code}/holdem/settings/preview", { ...asMember, body }));
}

/** The row of the edited levels that the running clock would be in, once the server has said. */
export function useCurrentRow(game: GameDraft, terms: TournamentDraft): number | undefined {
  const { view, code } = useNight();
  const preview = usePreview();
  const clock = view.tournament?.clock;
  const settings =
    clock?.started && !view.ended ? unlessUnfinished(() => finished(game, terms, [])) : null;
  const key = settings && ["current row", code, clock?.index, settings.tournament?.levels];
  const answer = useAnswer(key, async () => settings && (await preview(settings)).row);
  return answer.value ?? undefined;
}
