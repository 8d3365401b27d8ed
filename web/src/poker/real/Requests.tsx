import { Coins } from "lucide-react";
import { useUpdates } from "../../net/room";
import { Banner, Button, playSound } from "../../ui";
import { sayChips } from "../night";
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
  if (!host) {
    const what = `${ENTRY_NAMES[kind].toLowerCase()} of ${sayChips(view, chips)}`;
    return (
      <Banner icon={Coins} text={`Waiting for the host to approve your ${what}.`}>
        <Button onClick={() => answer(false)}>Withdraw</Button>
      </Banner>
    );
  }
  return (
    <Banner
      key={`${player} ${kind} ${chips}`}
      icon={Coins}
      text={others.length > 0 ? `${text} (${others.length} more)` : text}
    >
      <Button onClick={() => answer(false)}>Decline</Button>
      <Button variant="primary" onClick={() => answer(true)}>
        Approve
      </Button>
    </Banner>
  );
}
