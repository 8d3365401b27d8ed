import { ArrowRight, CircleCheck, CircleX } from "lucide-react";
import { type CSSProperties, useEffect, useState } from "react";
import { ACTION_KEYS, ACTION_NAMES } from "../lab/advice/plays";
import { OUTCOME_NAMES, totalText } from "../lab/advice/words";
import { Refusal, reasonOf } from "../net/http";
import type { DailyAction, DailyShoe } from "../net/routes/daily";
import { announce, Button, cardName, PlayingCard, playSound, toast, useShortcuts } from "../ui";
import { Marks } from "./Marks";
import { type Hand, lessonOf, type Result, verdictOf } from "./words";
import "../casinos/play-buttons.css";
import "./table.css";

const PLAYS = ["hit", "stand", "double", "split"] as const;

interface CardsProps {
  name: string;
  cards: readonly (string | null)[];
  note: string;
  active?: boolean;
}

function Cards({ name, cards, note, active }: CardsProps) {
  return (
    <section className="daily-hand" aria-label={name} data-active={active || undefined}>
      <div style={{ "--cards": cards.length } as CSSProperties}>
        {[...cards.entries()].map(([place, card]) => (
          <PlayingCard key={place} card={card} />
        ))}
      </div>
      <p>{note}</p>
    </section>
  );
}

function noteOn(hand: Hand): string {
  const ending = hand.outcome && OUTCOME_NAMES[hand.outcome];
  return [totalText(hand), hand.doubled && "doubled", ending].filter(Boolean).join(" · ");
}

function Verdict({ result }: { result: Result }) {
  const Icon = result.right ? CircleCheck : CircleX;
  return (
    <>
      <h2 className={result.right ? "good" : "bad"}>
        <Icon size={20} aria-hidden />
        {verdictOf(result)}
      </h2>
      <p>{lessonOf(result)?.why}</p>
    </>
  );
}

interface DailyTableProps {
  shoe: DailyShoe;
  /** The hand that has just ended, until the player moves on. */
  finished: Result | undefined;
  onPlay: (action: DailyAction) => Promise<unknown>;
  onStale: () => void;
  onNext: () => void;
}

export function DailyTable({ shoe, finished, onPlay, onStale, onNext }: DailyTableProps) {
  const [busy, setBusy] = useState(false);
  const { turn, length } = shoe;
  const number = shoe.played.length - (finished ? 1 : 0);
  const offered = (action: DailyAction) => !finished && !!turn?.actions.includes(action);

  async function play(action: DailyAction) {
    if (busy) return;
    setBusy(true);
    try {
      await onPlay(action);
      playSound("card");
    } catch (error) {
      toast(reasonOf(error), "error");
      if (error instanceof Refusal && error.status !== 0) onStale();
    } finally {
      setBusy(false);
    }
  }

  useShortcuts({
    ...Object.fromEntries(
      PLAYS.map((each) => [ACTION_KEYS[each], offered(each) && (() => play(each))]),
    ),
    Enter: !!finished && onNext,
  });
  const held = turn?.hands[turn.hand];
  const spoken = finished
    ? `${verdictOf(finished)}. ${lessonOf(finished)?.why}`
    : held &&
      `Hand ${number + 1}: ${held.cards.map(cardName).join(", ")}, against ${cardName(turn.dealer.cards[0] ?? null)}.`;
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  const shown = finished ?? turn;
  if (!shown) return null;
  const { dealer, hands } = shown;
  return (
    <div className="daily-table" data-decision={`${shoe.decisions} ${number}`}>
      <Marks shoe={shoe} at={number} />
      <div key={number} className="daily-felt" data-hands={hands.length}>
        <Cards
          name="Dealer"
          cards={dealer.cards}
          note={finished ? `Dealer ${dealer.bust ? "busts" : dealer.total}` : "Dealer"}
        />
        <div className="daily-hands">
          {[...hands.entries()].map(([place, hand]) => (
            <Cards
              key={place}
              name={hands.length > 1 ? `Your hand ${place + 1}` : "Your hand"}
              cards={hand.cards}
              note={noteOn(hand)}
              active={!finished && hands.length > 1 && place === turn?.hand}
            />
          ))}
        </div>
      </div>
      <div className="daily-words">
        {finished ? (
          <Verdict result={finished} />
        ) : (
          <>
            <h2>
              Hand {number + 1} of {length}
            </h2>
            <p>
              {number === 0
                ? "One go a day, and luck does not count. Six decks; the dealer stands on 17."
                : "Only your decisions are scored."}
            </p>
          </>
        )}
      </div>
      <div className="daily-actions play-buttons">
        {finished ? (
          <Button variant="sky" size="large" icon={ArrowRight} shortcut="Enter" onClick={onNext}>
            {turn ? "Next hand" : "See my result"}
          </Button>
        ) : (
          PLAYS.map((action) => (
            <Button
              key={action}
              size="large"
              data-action={action}
              shortcut={ACTION_KEYS[action]}
              busy={busy}
              disabledReason={
                !offered(action) &&
                (action === "split"
                  ? "Only a pair can be split, to four hands."
                  : "Only two cards can be doubled.")
              }
              onClick={() => play(action)}
            >
              {ACTION_NAMES[action]}
            </Button>
          ))
        )}
      </div>
    </div>
  );
}
