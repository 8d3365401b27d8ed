import { type ReactNode, useEffect } from "react";
import type { Schema } from "../../net/types";
import { announce, Button, useShortcuts } from "../../ui";
import { ACTION_KEYS } from "../advice/plays";
import { NumberAnswer } from "./NumberAnswer";
import { Scene } from "./Scene";
import "./practice.css";

export type SchoolQuestion = Schema<"SchoolQuestion">;

/** The table's own keys. Any other option takes its number. */
const KEYS: Record<string, string> = ACTION_KEYS;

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
  const options = question.options.map((option, place) => ({
    ...option,
    key: KEYS[option.value] ?? String(place + 1),
  }));
  const keys = options.map(({ key, value }) => [key, () => onAnswer(value)]);
  useShortcuts(Object.fromEntries(keys), !children && !busy);
  useEffect(() => announce([question.prompt, ...question.facts.flat()].join(" ")), [question]);

  return (
    <div className="study-felt drill-felt" data-decision={number}>
      <Scene question={question} measured={!!children} />
      <h2>{question.prompt}</h2>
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
