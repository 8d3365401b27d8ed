import { useUpdates } from "../../net/room";
import { playSound } from "../../ui";
import { sayChips } from "../night";
import { RequestBanner } from "../RequestBanner";
import { ENTRY_NAMES, useRealNight } from "./players";

/** What phones have asked for, one at a time and the oldest first. A guest sees their own. */
export function Requests() {
  const { view, real, host, send } = useRealNight();
  useUpdates<"holdem">(({ view: next }) => {
    if (host && (next.real_chips?.requests.length ?? 0) > real.requests.length) playSound("turn");
  });
  const [request, ...others] = real.requests.filter((e) => host || e.player === view.my_player);
  if (!request) return null;
  const { player, kind, chips, text } = request;
  const answer = (approve: boolean) => send({ type: "answer_entry", player, chips, approve });
  return (
    <RequestBanner
      key={`${player} ${kind} ${chips}`}
      text={text}
      awaited={`your ${ENTRY_NAMES[kind].toLowerCase()} of ${sayChips(view, chips)}`}
      more={others.length}
      onAnswer={answer}
    />
  );
}
