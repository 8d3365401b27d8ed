import { PlayingCard } from "../../ui";
import "./review.css";

/** A hand, small and fanned. */
function Cards({ cards }: { cards: readonly string[] }) {
  const placed = cards.map((card, place) => ({ card, place }));
  return (
    <span className="review-cards">
      {placed.map(({ card, place }) => (
        <PlayingCard key={place} card={card} />
      ))}
    </span>
  );
}

interface MatchupProps {
  hands: readonly (readonly string[])[];
  dealer: readonly string[];
}

export function Matchup({ hands, dealer }: MatchupProps) {
  const placed = hands.map((cards, place) => ({ cards, place }));
  return (
    <span className="review-matchup">
      {placed.map(({ cards, place }) => (
        <Cards key={place} cards={cards} />
      ))}
      {dealer.length > 0 && (
        <span className="review-against">
          <small>vs</small>
          <Cards cards={dealer} />
        </span>
      )}
    </span>
  );
}
