import type { CSSProperties, ReactNode } from "react";
import { PlayingCard } from "../../../ui";
import { nameAt, showChips, useNight } from "../../night";
import { holdingName, type Shown, useVerdict } from "./useVerdict";
import "./verdict.css";

const FEW_HANDS = 4;
/** As high as this many lines of text. */
const ROW_OF_CARDS = 3;

export function Cards({ cards }: { cards: readonly string[] }) {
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
  const { verdict, holdings } = useVerdict(shown);
  if (!verdict) return children;
  const boards = [shown.board, ...shown.more_boards].filter((cards) => cards.length > 0);
  const won = (seat: number) => verdict.totals.find((each) => each.seat === seat)?.chips ?? 0;
  const seats = [...verdict.seats].sort(
    (one, other) => Math.sign(won(other)) - Math.sign(won(one)),
  );
  const lines = Math.max(...seats.map((seat) => holdings(seat).length));
  const rows = Math.ceil(seats.length / 2) * Math.max(lines + 1, ROW_OF_CARDS);
  return (
    <section
      className="poker-verdict"
      aria-label="Who wins"
      data-many={seats.length > FEW_HANDS || undefined}
      data-plain={(view.playing.hole_cards === 2 && boards.length === 1) || undefined}
      style={{ "--lines": rows } as CSSProperties}
    >
      {boards.length > 0 && (
        <div className="poker-verdict-boards">
          {boards.map((cards) => (
            <Cards key={cards.join()} cards={cards} />
          ))}
        </div>
      )}
      <ol>
        {seats.map((seat) => (
          <li key={seat} data-wins={won(seat) > 0 || undefined}>
            <Cards cards={shown.hands.find((each) => each.seat === seat)?.cards ?? []} />
            <div>
              <b>{nameAt(view, seat)}</b>
              {holdings(seat).map((holding) => (
                <p key={holdingName(holding)}>{holdingName(holding)}</p>
              ))}
            </div>
            {won(seat) > 0 && <strong>Wins {showChips(view, won(seat))}</strong>}
          </li>
        ))}
      </ol>
    </section>
  );
}
