import { useState } from "react";
import { readLog, useUpdates } from "../../net/room";
import { useAnswer } from "../../net/useAnswer";
import { InviteCard } from "../../room";
import { namesItsGame } from "../games/playing";
import { Rules } from "../games/Rules";
import { useNight } from "../night";
import { useRoomy } from "../preferences";
import { Showdown } from "../showdown/Showdown";
import type { Payout } from "../showdown/usePayout";
import { BeforeStart, BetweenHands } from "./BetweenHands";
import { FirstToAct } from "./FirstToAct";
import { RunIt } from "./RunIt";
import { TurnControls } from "./turn/TurnControls";
import { Unseated } from "./Unseated";
import "./dock.css";
import "./dock-wide.css";

const LINES_SHOWN = 4;

type Line = [id: string, text: string];

const linesOf = (version: number, events: { text: string }[]) =>
  events.map(({ text }, index): Line => [`${version} ${index}`, text]);

/** The last few things that happened, for whoever looked away. The live region says them too. */
function Ticker() {
  const room = useNight();
  const earlier = useAnswer(["ticker", room.code], () => readLog(room, { limit: LINES_SHOWN }));
  const [later, setLater] = useState<Line[]>([]);
  useUpdates<"holdem">(({ view, events }) => {
    setLater((before) => [...before, ...linesOf(view.version, events)].slice(-LINES_SHOWN));
  });
  const logged = [...(earlier.value?.entries ?? [])]
    .reverse()
    .flatMap((entry) => linesOf(entry.version, entry.events));
  const lines = [...new Map([...logged, ...later])].slice(-LINES_SHOWN);
  return (
    <div className="poker-ticker" aria-hidden>
      {lines.map(([id, text]) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Controls({ payout }: { payout: Payout }) {
  const { view, me, started, watching } = useNight();
  const roomy = useRoomy();
  const showdown = view.phase === "showdown" && (
    <RunIt key={view.decision_version} answered={payout.takings.size > 0}>
      <Showdown payout={payout} />
    </RunIt>
  );
  if (watching) return showdown || (roomy && namesItsGame(view) && <Rules />);
  if (!me && !view.may_manage) return <Unseated />;
  if (!started) return <BeforeStart />;
  if (view.turn) return <TurnControls turn={view.turn} />;
  if (view.this_hand?.look_for) return <FirstToAct seats={view.this_hand.first_seats} />;
  return showdown || <BetweenHands />;
}

export function Dock(props: { payout: Payout }) {
  const { view, started, watching } = useNight();
  const roomy = useRoomy();
  const inviting = roomy && started && !view.room.locked;
  return (
    <section
      className="poker-dock"
      aria-label="Controls"
      data-showdown={view.phase === "showdown" || undefined}
      data-hosting={view.may_manage || undefined}
      data-turn={!!view.turn || undefined}
      data-watching={watching || undefined}
    >
      <div className="poker-dock-side">{inviting && <InviteCard quiet />}</div>
      <div className="poker-controls">
        <Controls {...props} />
      </div>
      <div className="poker-dock-side">{roomy && <Ticker />}</div>
    </section>
  );
}
