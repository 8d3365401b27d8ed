import { ArrowLeftRight, Flag, Play, Scale, Shuffle, UserPlus } from "lucide-react";
import { useClaimable } from "../../room";
import { Button, type ButtonProps } from "../../ui";
import { type PlayerSheet, useOpenDialog } from "../dialogs";
import { useRoomy } from "../preferences";
import { ClockControls } from "../tournament/Clock";
import { ENTRY_NAMES, type Player, useRealNight } from "./players";

/** The one thing, if any, that the night is waiting for a host to do. */
function useNextStep(): (ButtonProps & { children: string }) | undefined {
  const { view, real, playing, send } = useRealNight();
  const open = useOpenDialog();
  const { count, floor } = real;
  const settle = { children: "End the night", icon: Flag, onClick: () => open({ kind: "end" }) };
  if (count) {
    if (!count.complete) return undefined;
    if (!count.why_not_balanced) return settle;
    const onClick = () => open({ kind: "real", sheet: "count" });
    return { children: "Fix the count", icon: Scale, onClick };
  }
  if (!floor && playing.length > 1 && view.tournament?.places.length === 0) {
    return { children: "Draw seats", icon: Shuffle, onClick: () => send({ type: "draw_seats" }) };
  }
  if (!view.tournament?.clock.started) {
    const onClick = () => send({ type: "start_clock" });
    return { children: "Start the clock", icon: Play, onClick };
  }
  if (floor?.needed) {
    const onClick = () => open({ kind: "real", sheet: "balance" });
    return { children: "Move a player", icon: ArrowLeftRight, onClick };
  }
  const won = !view.why_not_end && real.players.some(({ status }) => status === "knocked_out");
  return won ? settle : undefined;
}

function HostButtons() {
  const { view, players } = useRealNight();
  const open = useOpenDialog();
  const roomy = useRoomy();
  const step = useNextStep();
  const clock = view.tournament?.clock;
  const clockIsBeside = roomy && players.length > 0;
  return (
    <>
      <Button
        icon={UserPlus}
        variant={step || clock ? "secondary" : "primary"}
        onClick={() => open({ kind: "real", sheet: "add" })}
      >
        {clock ? "Add players" : "Add a player"}
      </Button>
      {step ? (
        <Button key={step.children} variant="primary" {...step} />
      ) : (
        clock && !clockIsBeside && <ClockControls clock={clock} />
      )}
    </>
  );
}

function OwnButtons({ me }: { me: Player }) {
  const { view, real } = useRealNight();
  const open = useOpenDialog();
  const show = (sheet: PlayerSheet) => () => open({ kind: "real", sheet, player: me.player });
  const offers = me.offers.filter((kind) => !real.closed[kind]);
  if (view.tournament) {
    const waiting = me.status === "playing" && !view.tournament.clock.started;
    if (waiting || offers.length === 0) return null;
    return (
      <Button variant="primary" onClick={show("buy")}>
        {offers.map((kind) => ENTRY_NAMES[kind]).join(" or ")}
      </Button>
    );
  }
  return (
    <>
      {me.status !== "not_in" && (
        <Button onClick={show("cash_out")}>
          {me.status === "playing" ? "Cash out" : "Recount"}
        </Button>
      )}
      <Button variant="primary" onClick={show("buy")}>
        {me.status === "playing" ? "Rebuy" : "Buy in"}
      </Button>
    </>
  );
}

function JoinButtons() {
  const { view } = useRealNight();
  const open = useOpenDialog();
  const claimable = useClaimable(view.room.identities);
  return (
    <>
      {claimable.length > 0 && (
        <Button onClick={() => open({ kind: "claim" })}>I'm already in</Button>
      )}
      <Button
        variant="primary"
        disabledReason={view.why_not_sit}
        onClick={() => open({ kind: "real", sheet: "add" })}
      >
        Buy in
      </Button>
    </>
  );
}

export function RealDock() {
  const { me, host, watching } = useRealNight();
  if (watching) return null;
  return (
    <div className="real-dock">
      {host ? <HostButtons /> : me ? <OwnButtons me={me} /> : <JoinButtons />}
    </div>
  );
}
