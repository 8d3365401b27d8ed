import { Pause, Play, SkipBack, SkipForward, Trophy } from "lucide-react";
import type { Schema } from "../../net/types";
import { counted, formatChips, IconButton, useShortcuts } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { Facts } from "../Facts";
import { namesItsGame } from "../games/playing";
import { antes, blinds, money, useNight } from "../night";
import { type ClockView, minutesAndSeconds, useSecondsLeft, useUntilBreak } from "./useClock";
import "./clock.css";

type Tournament = Schema<"TournamentView">;

const LONG_BLINDS = "1,000/2,000".length;
const LAST_MINUTE = 60;
const THREE_FIGURE_MINUTES = 100 * 60;

export function Time({ clock, padded }: { clock: ClockView; padded?: boolean }) {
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
        {minutesAndSeconds(seconds).padStart(padded ? 5 : 0, "0")}
      </span>
      {clock.length && (
        <i style={{ transform: `scaleX(${Math.min(1, (seconds * 1000) / clock.length)})` }} />
      )}
    </div>
  );
}

export function ClockControls({ clock }: { clock: ClockView }) {
  const { view, send } = useNight();
  const starts = view.real_chips
    ? "Start the clock first."
    : "The clock starts with the first hand.";
  const notYet = !clock.started && starts;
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
    "Break in": useUntilBreak(tournament.clock),
    "Players left": String(tournament.players_left),
    "Average stack": formatChips(tournament.average_stack),
    "Prize pool": money(tournament.pool, view.currency),
    Bounty: tournament.bounty > 0 && money(tournament.bounty, view.currency),
  };
  return <Facts facts={facts} className={className} />;
}

export function ColourUp({ tournament: { colour_up, clock } }: { tournament: Tournament }) {
  if (colour_up.length === 0) return null;
  return (
    <p className="poker-colour-up" data-now={clock.is_break || undefined}>
      Colour up {clock.is_break ? "now" : "at the break"}: {colour_up.join(", ")}
    </p>
  );
}

/** The game that these blinds are for, with its bets if it is fixed limit and has blinds too. */
export function ClockGame() {
  const { view } = useNight();
  if (!namesItsGame(view)) return null;
  const { name, betting, has_blinds } = view.playing;
  const { big_blind } = view.next_stakes;
  const bets = blinds({ small_blind: big_blind, big_blind: 2 * big_blind });
  return (
    <p className="poker-clock-game">
      {name}
      {betting === "fixed_limit" && has_blinds && `, bets ${bets}`}
    </p>
  );
}

export function LevelName({ clock }: { clock: ClockView }) {
  const { inHand } = useNight();
  const paused = clock.started && clock.paused;
  return (
    <p className="poker-level">
      {clock.label}
      {paused && <b> Paused</b>}
      {!paused && clock.is_break && inHand && clock.ends_at === null && <b> after this hand</b>}
    </p>
  );
}

/** A phone has no height to spare, so its clock is in the top bar. A tap opens the rest. */
export function BarClock({ tournament: { clock } }: { tournament: Tournament }) {
  const { view } = useNight();
  const open = useOpenDialog();
  return (
    <section
      className="poker-bar-clock"
      aria-label="Tournament clock"
      data-paused={(clock.started && clock.paused) || undefined}
    >
      <Time clock={clock} />
      <div>
        <LevelName clock={clock} />
        <p>
          {clock.is_break
            ? `Next: ${clock.next_blinds}`
            : `${blinds(view.next_stakes)} ${antes(view.next_stakes)}`}
        </p>
      </div>
      <button
        type="button"
        aria-label="Clock and prizes"
        onClick={() => open({ kind: "tournament" })}
      />
    </section>
  );
}

export function Clock({ tournament }: { tournament: Tournament }) {
  const { view } = useNight();
  const open = useOpenDialog();
  const { clock } = tournament;
  const paused = clock.started && clock.paused;
  return (
    <section
      className="poker-clock"
      aria-label="Tournament clock"
      data-paused={paused || undefined}
    >
      <div>
        <LevelName clock={clock} />
        <Time clock={clock} />
      </div>
      <div className="poker-clock-blinds">
        <ClockGame />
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
        <ColourUp tournament={tournament} />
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
