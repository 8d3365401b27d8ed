import { Button, ChipStack, PlayingCard } from "../ui";
import "./Felts.css";

interface BlackjackFeltProps {
  casino: string;
  name: string | undefined;
  onPlay: () => void;
}

export function BlackjackFelt({ casino, name, onPlay }: BlackjackFeltProps) {
  return (
    <section className="lobby-felt lobby-blackjack" data-casino={casino} aria-label="Blackjack">
      <div className="lobby-hand" aria-hidden>
        <PlayingCard card="AS" />
        <PlayingCard card="KH" />
      </div>
      <div className="lobby-offer">
        <p className="eyebrow">{name}</p>
        <h2>Blackjack</h2>
        <p>A fresh shoe and $100 to play with.</p>
        <Button variant="primary" size="large" onClick={onPlay}>
          Play blackjack
        </Button>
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
      <h2>Texas Hold'em</h2>
      <p>Bring friends and a real deck. We keep the chips.</p>
      <Button onClick={onHost}>Host a poker night</Button>
      <Button variant="ghost" size="small" onClick={onClock}>
        Just a blind clock
      </Button>
    </section>
  );
}
