import { Pause, Play, SkipBack, SkipForward, Trophy } from "lucide-react";
import { useEffect, useState } from "react";
import type { Schema } from "../../net/types";
import { counted, formatChips, IconButton, useShortcuts } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { Facts } from "../Facts";
import { antes, blinds, money, useNight } from "../night";
import "./clock.css";

type Tournament = Schema<"TournamentView">;
type ClockView = Schema<"TournamentClock">;

const LONG_BLINDS = "1,000/2,000".length;
const LAST_MINUTE = 60;
const THREE_FIGURE_MINUTES = 100 * 60;

function useSecondsLeft({ ends_at, time_left }: ClockView): number | null {
  const { now } = useNight();
  const [, redraw] = useState(0);
  const left = ends_at === null ? time_left : Math.max(0, ends_at - now());
  // Waking as the second turns keeps every screen on the same figure.
  useEffect(() => {
    if (ends_at === null || !left) return;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

function Time({ clock }: { clock: ClockView }) {
  const seconds = useSecondsLeft(clock);
  if (seconds === null) {
    return (
      <p className="poker-time poker-time-words">
        {clock.hands_left === null ? "Last level" : `${counted(clock.hands_left, "hand")} left`}
      </p>
    );
  }
  return (
    <div
      className="poker-time"
      data-long={seconds >= THREE_FIGURE_MINUTES || undefined}
      data-ending={seconds < LAST_MINUTE || undefined}
    >
      <span role="timer" aria-label="Time left">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      {clock.length && <i style={{ scale: `${Math.min(1, (seconds * 1000) / clock.length)} 1` }} />}
    </div>
  );
}

export function ClockControls({ clock }: { clock: ClockView }) {
  const { send } = useNight();
  const notYet = !clock.started && "The clock starts with the first hand.";
  const toggle = () => send({ type: clock.paused ? "resume_clock" : "pause_clock" });
  const step = (by: number) => () => send({ type: "set_level", index: clock.index + by });
  useShortcuts({ t: toggle }, clock.started);
  return (
    <div className="poker-clock-controls" data-decision={clock.index}>
      <IconButton
        icon={SkipBack}
        label="Previous level"
        disabledReason={notYet || (clock.index === 0 && "This is the first level.")}
        onClick={step(-1)}
      />
      <IconButton
        variant="secondary"
        icon={clock.paused || notYet ? Play : Pause}
        label={clock.paused ? "Resume the clock" : "Pause the clock"}
        shortcut="T"
        disabledReason={notYet}
        onClick={toggle}
      />
      <IconButton
        icon={SkipForward}
        label="Next level"
        disabledReason={notYet || (clock.index === clock.rows - 1 && "This is the last level.")}
        onClick={step(1)}
      />
    </div>
  );
}

export function Standing({
  tournament,
  className,
}: {
  tournament: Tournament;
  className?: string;
}) {
  const { view } = useNight();
  const facts = {
    "Players left": String(tournament.players_left),
    "Average stack": formatChips(tournament.average_stack),
    "Prize pool": money(tournament.pool, view.currency),
  };
  return <Facts facts={facts} className={className} />;
}

export function Clock({ tournament }: { tournament: Tournament }) {
  const { view, inHand } = useNight();
  const open = useOpenDialog();
  const { clock } = tournament;
  const paused = clock.started && clock.paused;
  return (
    <section
      className="poker-clock"
      aria-label="Tournament clock"
      data-paused={paused || undefined}
    >
      <div className="poker-clock-face">
        <p className="poker-level">
          {clock.label}
          {paused && <b> Paused</b>}
          {!paused && clock.is_break && inHand && clock.ends_at === null && <b> after this hand</b>}
        </p>
        <Time clock={clock} />
      </div>
      <div className="poker-clock-blinds">
        {!clock.is_break && (
          <p>
            <span
              className="amount"
              data-long={blinds(view.next_stakes).length > LONG_BLINDS || undefined}
            >
              {blinds(view.next_stakes)}
            </span>{" "}
            <small>{antes(view.next_stakes)}</small>
          </p>
        )}
        {clock.next && <p className="muted">Next: {clock.next}</p>}
      </div>
      <Standing tournament={tournament} className="poker-clock-standing" />
      <div className="poker-clock-buttons">
        {view.may_manage && <ClockControls clock={clock} />}
        <IconButton
          icon={Trophy}
          label="Clock and prizes"
          onClick={() => open({ kind: "tournament" })}
        />
      </div>
    </section>
  );
}
