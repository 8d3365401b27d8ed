import { KeyRound, Repeat, X } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import type { Schema } from "../../net/types";
import { Banner, Button, formatChips, IconButton, useStored } from "../../ui";
import { useGameClub } from "../club/useGameClub";
import { useOpenDialog } from "../dialogs";
import { money, useNight } from "../night";
import { RequestBanner } from "../RequestBanner";
import { useGoToNextGame } from "../useGoToNextGame";

/** One at a time, so that the table keeps its room. */
function ChipRequest({ request, more }: { request: Schema<"ChipRequest">; more: number }) {
  const { view, send } = useNight();
  const { seat, chips, text } = request;
  const price = money(request.price, view.currency);
  const asked = view.in_money ? price : `${formatChips(chips)} chips for ${price}`;
  const cost = view.in_money ? "" : ` That is ${price}.`;
  const answer = (approve: boolean) => send({ type: "answer_request", seat, chips, approve });
  return <RequestBanner text={text + cost} awaited={asked} more={more} onAnswer={answer} />;
}

function RecoveryNudge() {
  const { code } = useNight();
  const open = useOpenDialog();
  const [nudgedIn, setNudgedIn] = useStored("recovery-nudged-in", "");
  const club = useGameClub();
  // An organiser gets back into every game through the club, and is not asked each week.
  if (nudgedIn === code || club === undefined || club?.role === "organiser") return null;
  function show() {
    setNudgedIn(code);
    open({ kind: "recovery" });
  }
  return (
    <Banner icon={KeyRound} text="Keep the recovery code, in case this device dies.">
      <Button onClick={show}>Show it</Button>
      <IconButton icon={X} label="Not now" onClick={() => setNudgedIn(code)} />
    </Banner>
  );
}

export function Notices() {
  const { view, started, watching } = useNight();
  const follow = useGoToNextGame();
  const { successor } = view.room;
  // Nobody is there to tap a TV.
  const moveOn = useEffectEvent(follow);
  useEffect(() => {
    if (watching && successor && view.ended) moveOn(successor);
  }, [watching, successor, view.ended]);
  const [request, ...others] = view.requests.filter(
    ({ seat }) => view.may_manage || seat === view.my_seat,
  );
  return (
    <>
      {request && (
        <ChipRequest
          key={`${request.seat} ${request.chips}`}
          request={request}
          more={others.length}
        />
      )}
      {successor && !(view.may_manage && view.ended) && (
        <Banner icon={Repeat} text="The next game is open.">
          <Button variant="primary" onClick={() => follow(successor)}>
            Go to the next game
          </Button>
        </Banner>
      )}
      {view.may_manage && !started && (view.real_chips?.players ?? view.seats).length > 1 && (
        <RecoveryNudge />
      )}
    </>
  );
}
