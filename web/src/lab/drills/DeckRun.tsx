import { useEffect, useState } from "react";
import { Button, PlayingCard, useShortcuts } from "../../ui";
import { ShareBar } from "../page/ShareBar";
import { inSeconds } from "../practice/numbers";

function Stopwatch({ since }: { since: number }) {
  const [now, setNow] = useState(since);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 100);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{inSeconds(now - since)}</span>;
}

interface DeckRunProps {
  cards: readonly string[];
  atOnce: number;
  onEnd: (millis: number) => void;
  onStop: () => void;
}

/** The deck, turned by the player's own taps. The clock runs from the first card to the last. */
export function DeckRun({ cards, atOnce, onEnd, onStop }: DeckRunProps) {
  const [since] = useState(() => performance.now());
  const [turned, setTurned] = useState(0);
  const shown = cards.slice(turned, turned + atOnce);
  function turn() {
    if (turned + atOnce < cards.length) setTurned(turned + atOnce);
    else onEnd(Math.max(1, Math.round(performance.now() - since)));
  }
  useShortcuts({ " ": turn, Enter: turn, ArrowRight: turn, Escape: onStop });
  return (
    <>
      <div className="countdown-bar">
        <Stopwatch since={since} />
        <ShareBar pct={(100 * (turned + shown.length)) / cards.length} />
        <Button size="small" onClick={onStop}>
          Stop
        </Button>
      </div>
      <button type="button" className="countdown-cards" aria-label="Next cards" onClick={turn}>
        <span aria-live="assertive">
          {shown.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </span>
        <small>Tap, or press Space</small>
      </button>
    </>
  );
}
