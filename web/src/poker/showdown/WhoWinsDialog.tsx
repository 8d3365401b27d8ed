import { useEffect, useEffectEvent, useRef, useState } from "react";
import { api, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { Button, cardName, Dialog, PlayingCard, toast } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem } from "../forms";
import { nameAt, useNight } from "../night";
import { Deck, RANKS, SUITS } from "./Deck";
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

interface Props extends Closable {
  onWinners: (winners: number[][]) => void;
}

export default function WhoWinsDialog({ onWinners, onClose }: Props) {
  const { view, code, asMember } = useNight();
  const seats = view.pots[0]?.seats ?? [];
  const [cards, setCards] = useState<(string | undefined)[]>(() =>
    Array.from({ length: BOARD.length + 2 * seats.length }),
  );
  const [active, setActive] = useState(0);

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

  const answer = useAnswer(missing ? null : ["who wins", code, board, hands], async () => {
    const body = { board, hands };
    const verdict = await dataOf(api.POST("/api/analysis/showdown", { body }));
    const { ranking } = verdict;
    const payout = await dataOf(
      api.POST("/api/rooms/{code}/holdem/payout", { ...asMember, body: { winners: [], ranking } }),
    );
    return { ...verdict, ...payout };
  });
  const verdict = answer.loading ? undefined : answer.value;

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
      <Problem>{answer.error}</Problem>
      {active >= 0 && <Deck whyNot={whyNot} onPick={pick} />}
      <Button variant="primary" disabledReason={missing} busy={!verdict} onClick={use}>
        Use these winners
      </Button>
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
          const won = verdict?.pots.filter((pot) => pot.winners.includes(seat)) ?? [];
          return (
            <li key={seat} data-wins={won.length > 0 || undefined}>
              <div className="poker-slots">
                {slotsOf(index).map((each, card) => slot(each, `${name}, card ${card + 1}`))}
              </div>
              <div className="poker-grow">
                <b>{name}</b>
                <p className="muted">{hand?.name ?? (verdict && "Not shown")}</p>
                {won.map(({ label, winners }) => (
                  <span key={label} className="badge">
                    {winners.length > 1 ? "Splits" : "Wins"} {label.toLowerCase()}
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
        Leave a mucked hand empty.{" "}
        <span className="poker-typing-hint">
          You can also type a rank and a suit: <kbd>K</kbd> <kbd>H</kbd>
        </span>
      </p>
    </Dialog>
  );
}
