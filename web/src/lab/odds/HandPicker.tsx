import { Delete } from "lucide-react";
import { IconButton, PlayingCard } from "../../ui";
import { RANKS, rankName } from "../ranks";

// No hand of more cards than this can stand unbusted.
const MOST_CARDS = 21;

interface HandPickerProps {
  hand: string[];
  setHand: (hand: string[]) => void;
  upcard: string;
  setUpcard: (rank: string) => void;
  /** Repeated here on a phone, where the values are below the fold. */
  best?: string;
}

export function HandPicker({ hand, setHand, upcard, setUpcard, best }: HandPickerProps) {
  // Suits make no difference to the odds.
  const cards = hand.map((rank, place) => ({ place, card: rank + "SHCD"[place % 4] }));
  return (
    <div className="study-felt odds-felt">
      <fieldset>
        <legend className="eyebrow">Dealer shows</legend>
        <div className="odds-cards">
          <PlayingCard card={`${upcard}D`} />
          <PlayingCard card={null} />
          {best && (
            <p className="odds-glance" aria-hidden>
              Best play <b>{best}</b>
            </p>
          )}
        </div>
        <div className="odds-ranks">
          {RANKS.map((rank) => (
            <button
              key={rank}
              type="button"
              aria-pressed={rank === upcard}
              onClick={() => setUpcard(rank)}
            >
              {rankName(rank)}
            </button>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend className="eyebrow">Your hand</legend>
        <div className="odds-cards">
          {cards.map(({ place, card }) => (
            <button
              key={place}
              type="button"
              aria-label={`Remove the ${rankName(card.charAt(0))}`}
              onClick={() => setHand(hand.filter((_, at) => at !== place))}
            >
              <PlayingCard card={card} />
            </button>
          ))}
          <IconButton
            icon={Delete}
            label="Take back the last card"
            disabledReason={hand.length === 0 && "The hand is empty."}
            onClick={() => setHand(hand.slice(0, -1))}
          />
        </div>
        <div className="odds-ranks">
          {RANKS.map((rank) => (
            <button
              key={rank}
              type="button"
              aria-label={`Add ${rankName(rank)}`}
              onClick={() => setHand([...hand, rank].slice(0, MOST_CARDS))}
            >
              <small aria-hidden>+</small>
              {rankName(rank)}
            </button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
