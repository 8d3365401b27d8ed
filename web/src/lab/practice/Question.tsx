import { type ReactNode, useEffect } from "react";
import type { Schema } from "../../net/types";
import { announce, Button, classes, PlayingCard, useShortcuts } from "../../ui";
import { DiscardTray } from "./DiscardTray";
import { NumberAnswer } from "./NumberAnswer";
import "./practice.css";

export type SchoolQuestion = Schema<"SchoolQuestion">;

/** The table's own keys. Any other option takes its number. */
const KEYS: Record<string, string> = {
  hit: "h",
  stand: "s",
  double: "d",
  split: "p",
  surrender: "r",
  insure: "i",
  decline_insurance: "n",
  decline_surrender: "n",
};

function Cards({ name, cards }: { name: string; cards: readonly (string | null)[] }) {
  if (cards.length === 0) return null;
  const placed = cards.map((card, place) => ({ card, key: `${place} ${card}` }));
  return (
    <fieldset className="drill-hand">
      <legend className="eyebrow">{name}</legend>
      {placed.map(({ card, key }) => (
        <PlayingCard key={key} card={card} />
      ))}
    </fieldset>
  );
}

interface QuestionProps {
  question: SchoolQuestion;
  /** Tells this question from the last, which may look the same. */
  number: number;
  /** The word on the button that sends a typed answer. */
  action: string;
  busy?: boolean;
  onAnswer: (answer: string) => void;
  /** Takes the place of the controls, once it is answered. */
  children?: ReactNode;
}

/** A question on the felt, with the means to answer it. */
export function Question({ question, number, action, busy, onAnswer, children }: QuestionProps) {
  const { prompt, hand, dealer, dealt, tray, facts } = question;
  const options = question.options.map((option, place) => ({
    ...option,
    key: KEYS[option.value] ?? String(place + 1),
  }));
  const keys = options.map(({ key, value }) => [key, () => onAnswer(value)]);
  useShortcuts(Object.fromEntries(keys), !children && !busy);
  useEffect(() => announce([question.prompt, ...question.facts.flat()].join(" ")), [question]);

  const many = hand.length + dealer.length + dealt.length > 4;
  return (
    <div className={classes("study-felt drill-felt", many && "drill-many")} data-decision={number}>
      <div className={classes("drill-scene", tray && "drill-with-tray")}>
        <Cards name="Dealer" cards={dealer} />
        <Cards name="Your hand" cards={hand} />
        <Cards name="These cards are dealt" cards={dealt} />
        {tray && <DiscardTray tray={tray} measured={!!children} />}
        {facts.length > 0 && (
          <dl className="drill-facts">
            {facts.map(([name, fact]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd className="amount">{fact}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      <h2>{prompt}</h2>
      {children || options.length > 0 ? (
        <div className="drill-actions">
          {children ||
            options.map(({ value, label, key }) => (
              <Button
                key={value}
                size="large"
                shortcut={key}
                busy={busy}
                onClick={() => onAnswer(value)}
              >
                {label}
              </Button>
            ))}
        </div>
      ) : (
        <NumberAnswer key={number} label={question.field} {...{ action, busy, onAnswer }} />
      )}
    </div>
  );
}
