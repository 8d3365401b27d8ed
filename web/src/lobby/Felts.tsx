import { Link } from "wouter";
import { Button, buttonClass, ChipStack, formatMoney, PlayingCard } from "../ui";
import type { LastTable } from "./useLastTable";
import "./Felts.css";

interface BlackjackFeltProps {
  casino: string;
  name: string | undefined;
  last: LastTable | undefined;
  onPlay: () => void;
}

function Continue({ last: { code, view }, onPlay }: { last: LastTable; onPlay: () => void }) {
  const inHand = view && view.phase !== "betting";
  const cash = view && !view.career?.broke && `, ${formatMoney(view.bankroll)}`;
  return (
    <>
      <p>
        {inHand ? "Your hand is" : view?.career ? "Your career is" : "Your chips are"} as you left{" "}
        {inHand || view?.career ? "it" : "them"}.
      </p>
      <Link href={`/r/${code}`} className={buttonClass("primary", "large")}>
        Continue{cash}
      </Link>
      <Button variant="ghost" size="small" onClick={onPlay}>
        New table, $100
      </Button>
    </>
  );
}

export function BlackjackFelt({ casino, name, last, onPlay }: BlackjackFeltProps) {
  return (
    <section className="lobby-felt lobby-blackjack" data-casino={casino} aria-label="Blackjack">
      <div className="lobby-hand" aria-hidden>
        <PlayingCard card="AS" />
        <PlayingCard card="KH" />
      </div>
      <div className="lobby-offer">
        <p className="eyebrow">{name}</p>
        <h2>Blackjack</h2>
        {last ? (
          <Continue last={last} onPlay={onPlay} />
        ) : (
          <>
            <p>A fresh shoe and $100 to play with.</p>
            <Button variant="primary" size="large" onClick={onPlay}>
              Play blackjack
            </Button>
          </>
        )}
      </div>
      <div className="lobby-stakes" aria-hidden>
        <PlayingCard card={null} />
        <ChipStack amount={95} unit="chips" />
      </div>
    </section>
  );
}

export function PokerFelt({ onHost, onClock }: { onHost: () => void; onClock: () => void }) {
  return (
    <section className="lobby-felt lobby-poker" aria-label="Poker">
      <div className="lobby-pot">
        <ChipStack amount={75} unit="chips" />
        <ChipStack amount={400} unit="chips" />
        <ChipStack amount={5} unit="chips" />
      </div>
      <h2>Poker</h2>
      <p>Hold'em, Omaha, stud or draw. You deal, and we keep the chips.</p>
      <Button onClick={onHost}>Host a poker night</Button>
      <Button variant="ghost" size="small" onClick={onClock}>
        Just a blind clock
      </Button>
    </section>
  );
}
