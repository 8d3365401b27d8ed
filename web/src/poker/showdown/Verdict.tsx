import type { ReactNode } from "react";
import { PlayingCard } from "../../ui";
import { nameAt, showChips, useNight } from "../night";
import { type Shown, useVerdict } from "./useVerdict";
import "./verdict.css";

const FEW_HANDS = 4;

function Cards({ cards }: { cards: readonly string[] }) {
  return (
    <div className="poker-verdict-cards">
      {cards.map((card) => (
        <PlayingCard key={card} card={card} />
      ))}
    </div>
  );
}

/** What "Who wins?" found, for the whole room. Until it is known, `children` stay. */
export function Verdict({ shown, children }: { shown: Shown; children: ReactNode }) {
  const { view } = useNight();
  const { verdict } = useVerdict(shown);
  if (!verdict) return children;
  const shares = verdict.pots.flatMap((pot) => pot.shares);
  return (
    <section
      className="poker-verdict"
      aria-label="Who wins"
      data-many={verdict.hands.length > FEW_HANDS || undefined}
    >
      <Cards cards={shown.board} />
      <ol>
        {verdict.hands.map(({ seat, name }) => {
          const won = shares.reduce((sum, each) => sum + (each.seat === seat ? each.chips : 0), 0);
          return (
            <li key={seat} data-wins={won > 0 || undefined}>
              <Cards cards={shown.hands.find((each) => each.seat === seat)?.cards ?? []} />
              <div>
                <b>{nameAt(view, seat)}</b>
                <p>{name}</p>
              </div>
              {won > 0 && <strong>Wins {showChips(view, won)}</strong>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
