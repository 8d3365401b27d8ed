import { useState } from "react";
import { Button, cardName, Segmented, SUIT_PATHS, useMediaQuery } from "../../../ui";

type Suit = keyof typeof SUIT_PATHS;

export const RANKS = [..."AKQJT98765432"];
export const SUITS: Suit[] = ["S", "H", "D", "C"];
const SUIT_LABELS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };

interface Props {
  /** Why a card cannot be picked, if it cannot. */
  whyNot: (card: string) => string | null;
  onPick: (card: string) => void;
}

/** The whole deck to tap, or one suit at a time where it would not fit. */
export function Deck({ whyNot, onPick }: Props) {
  const whole = useMediaQuery("(min-width: 760px) and (min-height: 700px)");
  const [shown, setShown] = useState<Suit>("S");
  return (
    <div className="poker-deck">
      {!whole && (
        <Segmented
          label="Suit"
          hideLabel
          value={shown}
          onChange={setShown}
          options={SUITS.map((value) => ({ value, label: SUIT_LABELS[value] }))}
        />
      )}
      {(whole ? SUITS : [shown]).map((suit) => (
        <div key={suit} className="poker-suit" data-suit={suit}>
          {RANKS.map((rank) => (
            <Button
              key={rank}
              aria-label={cardName(rank + suit)}
              disabledReason={whyNot(rank + suit)}
              onClick={() => onPick(rank + suit)}
            >
              {rank === "T" ? "10" : rank}
              <svg viewBox="-52 -52 104 104" aria-hidden="true">
                <path d={SUIT_PATHS[suit]} />
              </svg>
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}
