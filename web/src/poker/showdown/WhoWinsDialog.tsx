import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Button, cardName, Dialog, PlayingCard, toast } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem } from "../forms";
import { nameAt, useNight } from "../night";
import { Deck, RANKS, SUITS } from "./Deck";
import { type Shown, useVerdict } from "./useVerdict";
import "./who-wins.css";

const BOARD = [0, 1, 2, 3, 4];

interface SlotProps {
  label: string;
  card: string | undefined;
  active: boolean;
  onPress: () => void;
}

function Slot({ label, card, active, onPress }: SlotProps) {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (active) ref.current?.scrollIntoView({ block: "nearest" });
  }, [active]);
  return (
    <button
      ref={ref}
      type="button"
      className="poker-slot"
      aria-label={`${label}: ${card ? `${cardName(card)}, tap to clear` : "empty"}`}
      aria-current={active}
      onClick={onPress}
    >
      {card && <PlayingCard card={card} />}
    </button>
  );
}

/** Cards can be typed too: a rank, then a suit. */
function useTypedCards(onCard: (card: string) => void) {
  const rank = useRef("");
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    const typed = "10".includes(key) ? "T" : key.toUpperCase();
    if (ctrlKey || metaKey) return;
    if (RANKS.includes(typed)) rank.current = typed;
    else if (rank.current && SUITS.some((suit) => suit === typed)) {
      onCard(rank.current + typed);
      rank.current = "";
    }
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** The board, then two cards for each seat, and whether the hands left empty were mucked. */
export interface Entered {
  cards: (string | undefined)[];
  restMucked: boolean;
}

/** Starts from what any screen has already shown. */
function enteredFrom(shown: Shown | null, seats: number[]): Entered {
  const hole = (seat: number) => shown?.hands.find((each) => each.seat === seat)?.cards;
  const hands = seats.flatMap((seat) => [hole(seat)?.[0], hole(seat)?.[1]]);
  return { cards: [...BOARD.map((index) => shown?.board[index]), ...hands], restMucked: !!shown };
}

interface Props extends Closable {
  entered: Entered | undefined;
  onEnter: (entered: Entered) => void;
  onWinners: (winners: number[][]) => void;
}

export default function WhoWinsDialog({ entered, onEnter, onWinners, onClose }: Props) {
  const { view, attempt } = useNight();
  const seats = view.pots[0]?.seats ?? [];
  const { cards, restMucked } = entered ?? enteredFrom(view.shown, seats);
  const setCards = (next: Entered["cards"]) => onEnter({ cards: next, restMucked: false });
  const [active, setActive] = useState(cards.indexOf(undefined));

  const slotsOf = (index: number) => [0, 1].map((card) => BOARD.length + 2 * index + card);
  const filled = (slots: number[]) => slots.flatMap((slot) => cards[slot] ?? []);
  const all = seats.map((seat, index) => ({ seat, cards: filled(slotsOf(index)) }));
  const hands = all.filter((hand) => hand.cards.length === 2);
  const board = filled(BOARD);
  const halfEntered = all.find((hand) => hand.cards.length === 1);
  const missing =
    (board.length < BOARD.length && "Tap in the five cards of the board.") ||
    (halfEntered && `${nameAt(view, halfEntered.seat)} needs a second card.`) ||
    (hands.length < 2 && "Tap in at least two hands.");

  const unseen = all.filter((hand) => hand.cards.length === 0);
  const unsure = !missing && unseen.length > 0 && !restMucked;

  const question = missing || unsure ? null : { board, hands, more_boards: [] };
  const { verdict, winnings, error } = useVerdict(
    question && { ...question, variant: view.playing.variant },
  );
  // For the TV. The verdict here stands whether or not that arrives.
  const show = useEffectEvent(() => {
    if (entered && question) attempt({ type: "show_cards", ...question });
  });
  useEffect(() => {
    if (verdict) show();
  }, [verdict]);

  function whyNot(card: string) {
    if (cards.includes(card)) return `The ${cardName(card)} is already entered.`;
    return active < 0 ? "Every card is in. Tap one to change it." : null;
  }

  function pick(card: string) {
    const reason = whyNot(card);
    if (reason) return toast(reason, "error");
    const next = cards.map((each, slot) => (slot === active ? card : each));
    const later = next.indexOf(undefined, active);
    setCards(next);
    setActive(later < 0 ? next.indexOf(undefined) : later);
  }
  useTypedCards(pick);

  const slot = (index: number, label: string) => (
    <Slot
      key={index}
      label={label}
      card={cards[index]}
      active={index === active}
      onPress={() => {
        setCards(cards.map((each, other) => (other === index ? undefined : each)));
        setActive(index);
      }}
    />
  );

  function use() {
    onWinners(verdict?.pots.map((pot) => pot.winners) ?? []);
    onClose();
  }

  const actions = (
    <>
      <Problem>{error}</Problem>
      {active >= 0 && <Deck whyNot={whyNot} onPick={pick} />}
      {unsure ? (
        <Button
          key="mucked"
          className="poker-mucked"
          onClick={() => onEnter({ cards, restMucked: true })}
        >
          <span>
            {unseen.length === 1 && unseen[0]
              ? `${nameAt(view, unseen[0].seat)} mucked`
              : `The other ${unseen.length} mucked`}
          </span>
        </Button>
      ) : (
        <Button variant="primary" disabledReason={missing} busy={!verdict} onClick={use}>
          Use these winners
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Who wins?" size="large" className="poker-who-wins" {...{ actions, onClose }}>
      <div className="poker-slots poker-slots-board">
        {BOARD.map((index) => slot(index, `Board card ${index + 1}`))}
      </div>
      <ul className="poker-hands" aria-live="polite">
        {seats.map((seat, index) => {
          const name = nameAt(view, seat);
          const hand = verdict?.hands.find((each) => each.seat === seat);
          const won = winnings(seat);
          return (
            <li key={seat} data-wins={won.length > 0 || undefined}>
              <div className="poker-slots">
                {slotsOf(index).map((each, card) => slot(each, `${name}, card ${card + 1}`))}
              </div>
              <div className="poker-grow">
                <b>{name}</b>
                <p className="muted">
                  {hand?.name ??
                    (verdict
                      ? "Mucked"
                      : unsure && unseen.some((each) => each.seat === seat) && "Did they muck?")}
                </p>
                {won.map((prize) => (
                  <span key={prize} className="badge">
                    {prize}
                  </span>
                ))}
              </div>
              {hand && (
                <div className="poker-best-five">
                  {hand.best_five.map((card) => (
                    <PlayingCard key={card} card={card} />
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <p className="field-hint">
        Leave a mucked hand empty. The cards are kept until the hand is paid.{" "}
        <span className="poker-typing-hint">
          You can also type a rank and a suit: <kbd>K</kbd> <kbd>H</kbd>
        </span>
      </p>
    </Dialog>
  );
}
