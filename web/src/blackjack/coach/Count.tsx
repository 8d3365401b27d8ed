import { Check, X } from "lucide-react";
import { useState } from "react";
import { signed } from "../../lab/advice/plays";
import type { Schema, View } from "../../net/types";
import { announce, Button, Stepper } from "../../ui";

type Shoe = Schema<"ShoeView">;

interface Guess {
  running: number;
  true: number;
}

export interface Quiz {
  /** Between rounds, once there are cards to have counted. */
  due: boolean;
  checked: boolean;
  guess: Guess;
  setGuess: (guess: Guess) => void;
  check: () => void;
}

const ZERO: Guess = { running: 0, true: 0 };

/** A true count passes rounded either way: players judge the decks left by eye. */
function marks(guess: Guess, shoe: Shoe) {
  return {
    running: guess.running === shoe.running_count,
    true: Math.abs(guess.true - shoe.true_count) < 1,
  };
}

/** Each guess starts from the count that was last revealed in this shoe. */
export function useQuiz({ shoe, phase }: View<"blackjack">): Quiz {
  const [revealed, setRevealed] = useState<Shoe | null>(null);
  const [draft, setDraft] = useState<{ at: string; guess: Guess } | null>(null);
  const at = `${shoe.commitment} ${shoe.dealt}`;
  const known = revealed?.commitment === shoe.commitment ? revealed : null;
  const start = known ? { running: known.running_count, true: Math.round(known.true_count) } : ZERO;
  const guess = draft?.at === at ? draft.guess : start;
  return {
    due: phase === "betting" && shoe.dealt > 0,
    checked: known?.dealt === shoe.dealt,
    guess,
    setGuess: (next) => setDraft({ at, guess: next }),
    check() {
      setDraft({ at, guess });
      setRevealed(shoe);
      const right = marks(guess, shoe);
      const counts = `Running count ${signed(shoe.running_count)}, true count ${signed(shoe.true_count, 1)}.`;
      announce(`${right.running && right.true ? "Right." : "Not quite."} ${counts}`);
    },
  };
}

export function ShownCount({ shoe }: { shoe: Shoe }) {
  return (
    <p className="coach-count">
      <span>
        Running <b>{signed(shoe.running_count)}</b>
      </span>{" "}
      <span>
        True <b>{signed(shoe.true_count, 1)}</b>
      </span>
    </p>
  );
}

function Marks({ shoe, guess }: { shoe: Shoe; guess: Guess }) {
  const right = marks(guess, shoe);
  const counts = [
    ["running", "Running count", signed(shoe.running_count)],
    ["true", "True count", signed(shoe.true_count, 1)],
  ] as const;
  return (
    <dl className="coach-marks">
      {counts.map(([name, label, count]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd className="amount">{count}</dd>
          <dd className={right[name] ? "coach-mark good" : "coach-mark bad"}>
            {right[name] ? <Check size={14} aria-hidden /> : <X size={14} aria-hidden />}
            {right[name] ? "Right" : `You said ${signed(guess[name])}`}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function CountQuiz({ shoe, quiz }: { shoe: Shoe; quiz: Quiz }) {
  const { due, checked, guess, setGuess, check } = quiz;
  if (!due) {
    return (
      <p className="coach-aside">
        {shoe.dealt ? "Keep the count: a quiz follows." : "A fresh shoe: count from 0."}
      </p>
    );
  }
  if (checked) return <Marks shoe={shoe} guess={guess} />;
  const stepper = (name: keyof Guess) => ({
    min: -shoe.size,
    max: shoe.size,
    format: (count: number) => signed(count),
    value: guess[name],
    onChange: (count: number) => setGuess({ ...guess, [name]: count }),
  });
  return (
    <div className="coach-quiz">
      <Stepper label="Running count" {...stepper("running")} />
      <Stepper label="True count" {...stepper("true")} />
      <Button size="small" onClick={check}>
        Check my count
      </Button>
    </div>
  );
}
