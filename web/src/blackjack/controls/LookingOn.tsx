import { useEffect, useEffectEvent, useRef } from "react";
import { useRoom } from "../../net/room";
import { anyModalOpen, Button, useReducedMotion, useShortcuts } from "../../ui";
import { useTable } from "../context";
import { SLOWNESS } from "../playback/beats";

const PAUSE_MS = 1800;
const A_CARD_MS = 450;
/** So that a forgotten tab does not deal for ever. */
const MOST_ROUNDS = 100;

/** For someone who sits out: rounds go by among the computer players until they come back in. */
export function LookingOn() {
  const { view, moving, gesture } = useTable();
  const { attempt, send, connected } = useRoom<"blackjack">();
  const watched = useRef(0);
  const away = useRef(false);
  const sitIn = () => send({ type: "sit_in" });
  useShortcuts({ Enter: !moving && sitIn });

  // Cards that arrive all at once need time to be counted.
  const cards = useReducedMotion() ? (view.round?.drawn.length ?? 0) : 0;
  const pause = (PAUSE_MS + cards * A_CARD_MS) * SLOWNESS[view.settings.pace];
  const due = connected && !moving && !gesture && view.why_not_watch === null;
  const next = useEffectEvent(() => {
    // No card goes by unseen, nor before the player is back and has had a whole pause.
    const wasAway = away.current;
    away.current = document.hidden || anyModalOpen();
    if (wasAway || away.current) return;
    // A refusal only means that another screen has dealt.
    if (watched.current++ < MOST_ROUNDS) attempt({ type: "watch_round" }, view.version);
    else sitIn();
  });
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(next, pause);
    return () => clearInterval(timer);
  }, [due, pause]);

  return (
    <div className="bj-start">
      <Button variant="primary" size="large" onClick={sitIn}>
        Deal me in
      </Button>
    </div>
  );
}
