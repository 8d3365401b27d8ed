import { useState } from "react";
import { useUpdates } from "../../net/room";
import { InviteCard } from "../../room";
import { useNight } from "../night";
import { useRoomy } from "../preferences";
import { Showdown } from "../showdown/Showdown";
import type { Payout } from "../showdown/usePayout";
import { BeforeStart, BetweenHands, Unseated } from "./BetweenHands";
import { MyStack } from "./MyStack";
import { TurnControls } from "./TurnControls";
import "./dock.css";

const LINES_SHOWN = 4;

/** The last few things that happened, for whoever looked away. The live region says them too. */
function Ticker() {
  const [lines, setLines] = useState<{ id: string; text: string }[]>([]);
  useUpdates<"holdem">(({ view, events }) => {
    const told = events.map(({ text }, index) => ({ id: `${view.version} ${index}`, text }));
    if (told.length > 0) setLines((before) => [...before, ...told].slice(-LINES_SHOWN));
  });
  return (
    <div className="poker-ticker" aria-hidden>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Controls({ payout, inert }: { payout: Payout; inert: boolean }) {
  const { view, me, started, watching } = useNight();
  if (watching) return view.phase === "showdown" ? <Showdown {...{ payout, inert }} /> : null;
  if (!me && !view.may_manage) return <Unseated />;
  if (!started) return <BeforeStart />;
  if (view.turn) return <TurnControls turn={view.turn} inert={inert} />;
  if (view.phase === "showdown") return <Showdown {...{ payout, inert }} />;
  return (
    <>
      <MyStack />
      <BetweenHands inert={inert} />
    </>
  );
}

export function Dock(props: { payout: Payout; inert: boolean }) {
  const { view, started, watching } = useNight();
  const roomy = useRoomy();
  const myTurn = view.turn !== null && view.turn.seat === view.my_seat;
  return (
    <section
      className="poker-dock"
      aria-label="Controls"
      data-my-turn={myTurn || undefined}
      data-watching={watching || undefined}
    >
      <div className="poker-dock-side">
        {roomy && started && !view.room.locked && <InviteCard />}
      </div>
      <div className="poker-controls">
        <Controls {...props} />
      </div>
      <div className="poker-dock-side">{roomy && <Ticker />}</div>
    </section>
  );
}
