import { useEffect, useState } from "react";
import type { Schema } from "../../net/types";
import { Facts } from "../Facts";
import { antes, blinds, money, ordinal, useNight } from "../night";
import { ClockGame, ColourUp, LevelName, Standing, Time } from "./Clock";
import { useUntilBreak } from "./useClock";
import "./big-clock.css";

/** In milliseconds: how long the table stays after a payout and after a move, and then the clock. */
const AFTER_A_HAND = 8_000;
const AFTER_A_MOVE = 45_000;
const CLOCK_IN_A_HAND = 12_000;
const PRIZES_SHOWN = 5;

/**
 * Whether a TV gives its whole screen to the clock now. The table has it while chips move, and the
 * clock between hands, at a new level, and in turns with the table when a hand stands still.
 */
export function useClocksTurn(): boolean {
  const { view, started, inHand } = useNight();
  const decision = view.decision_version;
  const level = view.tournament?.clock.index;
  const [turn, setTurn] = useState({ decision, level, clock: !inHand });
  if (turn.decision !== decision) setTurn({ decision, level, clock: false });
  else if (turn.level !== level) setTurn({ decision, level, clock: true });

  useEffect(() => {
    if (turn.clock && !inHand) return;
    const tablesTurn = inHand ? AFTER_A_MOVE : AFTER_A_HAND;
    const swap = () => setTurn({ ...turn, clock: !turn.clock });
    const timer = setTimeout(swap, turn.clock ? CLOCK_IN_A_HAND : tablesTurn);
    return () => clearTimeout(timer);
  }, [turn, inHand]);
  return turn.clock && started && view.phase !== "showdown";
}

/** The clock at a size to be read across a room. */
export function BigClock({ tournament }: { tournament: Schema<"TournamentView"> }) {
  const { view } = useNight();
  const { clock } = tournament;
  const alone = tournament.entries === 0;
  const untilBreak = useUntilBreak(clock);
  const prizes = tournament.prizes
    .slice(0, PRIZES_SHOWN)
    .map((prize, index) => [ordinal(index + 1), money(prize, view.currency)]);
  return (
    <section
      className="poker-big-clock"
      aria-label="Tournament clock"
      data-alone={alone || undefined}
      data-paused={clock.paused || undefined}
    >
      {!alone && <Standing tournament={tournament} className="poker-big-facts" />}
      <div className="poker-big-face">
        <LevelName clock={clock} />
        <Time clock={clock} padded />
        <ClockGame />
        {!clock.is_break && (
          <p className="poker-big-blinds">
            <b>{blinds(view.next_stakes)}</b> <small>{antes(view.next_stakes)}</small>
          </p>
        )}
        {clock.next_blinds && <p className="poker-big-next">Next: {clock.next_blinds}</p>}
        {alone && untilBreak && <p className="poker-big-next">Break in {untilBreak}</p>}
        <ColourUp tournament={tournament} />
      </div>
      {!alone && <Facts facts={Object.fromEntries(prizes)} className="poker-big-facts" />}
    </section>
  );
}
