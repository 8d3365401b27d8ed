import { Check, X } from "lucide-react";
import { useState } from "react";
import { signed } from "../../lab/advice/plays";
import { tagText } from "../../lab/counting/words";
import { numberIn } from "../../lab/practice/numbers";
import type { Strategy } from "../../lab/strategy/declared";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { announce, Button, TextField } from "../../ui";
import type { TableView } from "../types";

type Reading = Pick<Schema<"CountReading">, "running" | "true">;
type Guess = { running: string; true: string };

export interface Quiz {
  /** Between rounds, once there are cards to have counted. */
  due: boolean;
  checked: boolean;
  guess: Guess;
  setGuess: (guess: Guess) => void;
  check: () => void;
}

const BLANK: Guess = { running: "", true: "" };

/** The count by the player's own system. A table's view already has Hi-Lo's. */
export function useReading({ shoe }: TableView, strategy: Strategy | null, wanted: boolean) {
  const count = strategy?.count;
  const body = count &&
    count.system !== "hi-lo" && { count, decks: shoe.decks, unseen: shoe.unseen };
  const own = useAnswer(wanted && body ? ["count", body] : null, async () =>
    body ? dataOf(api.POST("/api/analysis/count", { body })) : undefined,
  );
  return body ? own.value : { running: shoe.running_count, true: shoe.true_count };
}

/** The two counts, of which an unbalanced system has only the first. */
function countsIn(reading: Reading) {
  const running = { name: "running", label: "Running", count: reading.running } as const;
  if (reading.true === null) return [{ ...running, text: tagText(reading.running) }];
  const true_ = { name: "true", label: "True", count: reading.true } as const;
  return [
    { ...running, text: tagText(reading.running) },
    { ...true_, text: signed(reading.true, 1) },
  ];
}

/** A true count passes rounded either way: players judge the decks left by eye. */
function marksOf(guess: Guess, reading: Reading) {
  return countsIn(reading).map((each) => {
    const off = Math.abs((numberIn(guess[each.name]) ?? Number.NaN) - each.count);
    return { ...each, right: each.name === "true" ? off < 1 : off === 0 };
  });
}

export function useQuiz({ shoe, phase }: TableView, reading?: Reading): Quiz {
  const [draft, setDraft] = useState<{ at: string; guess: Guess; checked: boolean }>();
  const at = `${shoe.commitment} ${shoe.dealt}`;
  const { guess = BLANK, checked = false } = draft?.at === at ? draft : {};
  return {
    due: phase === "betting" && shoe.dealt > 0,
    checked,
    guess,
    setGuess: (next) => setDraft({ at, guess: next, checked: false }),
    check() {
      if (!reading) return;
      setDraft({ at, guess, checked: true });
      const marks = marksOf(guess, reading);
      const counts = marks.map(({ label, text }) => `${label} count ${text}.`).join(" ");
      announce(`${marks.every(({ right }) => right) ? "Right." : "Not quite."} ${counts}`);
    },
  };
}

export function ShownCount({ reading }: { reading: Reading }) {
  return (
    <p className="coach-count">
      {countsIn(reading).map(({ label, text }) => (
        <span key={label}>
          {label} <b>{text}</b>{" "}
        </span>
      ))}
    </p>
  );
}

function Marks({ reading, guess }: { reading: Reading; guess: Guess }) {
  return (
    <dl className="coach-marks">
      {marksOf(guess, reading).map(({ name, label, text, right }) => (
        <div key={name}>
          <dt>{label} count</dt>
          <dd className="amount">{text}</dd>
          <dd className={right ? "coach-mark good" : "coach-mark bad"}>
            {right ? <Check size={14} aria-hidden /> : <X size={14} aria-hidden />}
            {right ? "Right" : `You said ${guess[name].trim() || "nothing"}`}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function CountQuiz(props: { reading: Reading; quiz: Quiz; fresh: boolean }) {
  const { reading, fresh } = props;
  const { due, checked, guess, setGuess, check } = props.quiz;
  if (!due) {
    return (
      <p className="coach-aside">
        {fresh
          ? `A fresh shoe: count from ${tagText(reading.running)}.`
          : "Keep the count: a quiz follows."}
      </p>
    );
  }
  if (checked) return <Marks reading={reading} guess={guess} />;
  return (
    <form
      className="coach-quiz"
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
    >
      {countsIn(reading).map(({ name, label }) => (
        <TextField
          key={name}
          label={`${label} count`}
          maxLength={6}
          value={guess[name]}
          onChange={(typed) => setGuess({ ...guess, [name]: typed })}
        />
      ))}
      <Button type="submit" size="small">
        Check my count
      </Button>
    </form>
  );
}
