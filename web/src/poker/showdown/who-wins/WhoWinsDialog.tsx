import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Button, cardName, Dialog, PlayingCard, Switch, toast } from "../../../ui";
import type { Closable } from "../../dialogs";
import { Problem } from "../../forms";
import { nameAt, useNight } from "../../night";
import { contestsOf } from "../parts";
import { Deck, RANKS, SUITS } from "./Deck";
import { type Entered, enteredFrom, readEntered, slotsFor, withCommonCard } from "./entering";
import { holdingName, useVerdict } from "./useVerdict";
import "./who-wins.css";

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
  entered: Entered | undefined;
  onEnter: (entered: Entered) => void;
  onWinners: (winners: number[][]) => void;
}

export default function WhoWinsDialog({ entered, onEnter, onWinners, onClose }: Props) {
  const { view, attempt } = useNight();
  const now = entered ?? enteredFrom(view);
  const { cards, restMucked, commonCard } = now;
  const slots = slotsFor(view, commonCard);
  const setCards = (next: Entered["cards"]) => onEnter({ ...now, cards: next, restMucked: false });
  const [active, setActive] = useState(cards.indexOf(undefined));

  const { question, missing, unseen } = readEntered(view, slots, now);
  const unsure = !missing && unseen.length > 0 && !restMucked;
  const { verdict, holdings, winnings, error } = useVerdict(missing || unsure ? null : question);
  // For the TV. The verdict here stands whether or not that arrives.
  const show = useEffectEvent(() => {
    const { board, more_boards, hands } = question;
    if (entered) attempt({ type: "show_cards", board, more_boards, hands });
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

  function shareLastCard(shared: boolean) {
    const next = withCommonCard(view, now, shared);
    onEnter(next);
    setActive(next.cards.indexOf(undefined));
  }

  function use() {
    onWinners(verdict?.pots.map((pot) => pot.winners) ?? []);
    onClose();
  }

  const plain = view.playing.hole_cards === 2 && contestsOf(view).length === 1;
  const choosesFive = view.playing.hole_cards + view.playing.board_cards > 5;
  const actions = (
    <>
      <Problem>{error}</Problem>
      {active >= 0 && <Deck whyNot={whyNot} onPick={pick} />}
      {unsure ? (
        <Button
          key="mucked"
          className="poker-mucked"
          onClick={() => onEnter({ ...now, restMucked: true })}
        >
          <span>
            {unseen.length === 1 && unseen[0]
              ? `${nameAt(view, unseen[0])} mucked`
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
      {slots.boards.map((board, index) => {
        const name = slots.boards.length > 1 ? `Board ${index + 1}` : "Board";
        const first = slots.boards[0] ?? [];
        if (board.length === 0) return null;
        return (
          <div key={name} className="poker-slots poker-slots-board">
            {slots.boards.length > 1 && <b aria-hidden>{index + 1}</b>}
            {board.map((each, card) =>
              index > 0 && first.includes(each) ? (
                <span key={each} className="poker-slot" data-shared aria-hidden>
                  {cards[each] && <PlayingCard card={cards[each]} />}
                </span>
              ) : (
                slot(each, `${name} card ${card + 1}`)
              ),
            )}
          </div>
        );
      })}
      <ul className="poker-hands" aria-live="polite">
        {slots.hands.map(({ seat, slots: own }) => {
          const name = nameAt(view, seat);
          const [held, won] = [holdings(seat), winnings(seat)];
          const mucked = verdict ? "Mucked" : unsure && unseen.includes(seat) && "Did they muck?";
          return (
            <li key={seat} data-wins={won.length > 0 || undefined} data-wide={!plain || undefined}>
              <div className="poker-slots" data-cards={own.length}>
                {own.map((each, card) => slot(each, `${name}, card ${card + 1}`))}
              </div>
              <div className="poker-grow">
                <b>{name}</b>
                {(plain || held.length === 0) && <p className="muted">{held[0]?.name ?? mucked}</p>}
                {won.map((prize) => (
                  <span key={prize} className="badge">
                    {prize}
                  </span>
                ))}
              </div>
              {held.map((holding) => (
                <div key={holdingName(holding)} className="poker-best-five">
                  {!plain && <p className="muted">{holdingName(holding)}</p>}
                  {(plain || (choosesFive && holding.wins)) &&
                    holding.best_five.map((card) => <PlayingCard key={card} card={card} />)}
                </div>
              ))}
            </li>
          );
        })}
      </ul>
      {view.this_hand?.deck_may_run_out && (
        <Switch
          label="The last card was shared"
          hint="When the deck runs short, one card is turned up for everyone."
          checked={commonCard}
          onChange={shareLastCard}
        />
      )}
      <p className="field-hint">
        Leave a mucked hand empty. The cards are kept until the hand is paid.{" "}
        <span className="poker-typing-hint">
          You can also type a rank and a suit: <kbd>K</kbd> <kbd>H</kbd>, or <kbd>10</kbd>{" "}
          <kbd>S</kbd>
        </span>
      </p>
    </Dialog>
  );
}
