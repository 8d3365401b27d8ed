import { useState } from "react";
import { Problem } from "../../poker/forms";
import { Button, SelectField } from "../../ui";
import { DayField } from "../forms";
import type { Answers, Question } from "./useImport";

const CHOICES: Record<string, [label: string, answer: Answers][]> = {
  dates: [
    ["The day is first", { dates: "dmy" }],
    ["The month is first", { dates: "mdy" }],
  ],
  amounts: [
    ["Cents: 2000 is 20.00", { amounts: "cents" }],
    ["Whole money: 2000 is 2,000", { amounts: "whole" }],
  ],
  cells: [
    ["Money won", { cells: "money" }],
    ["Points", { cells: "points" }],
    ["Places", { cells: "places" }],
  ],
  decimal: [
    ["A point, as in 12.50", { decimal: "point" }],
    ["A comma, as in 12,50", { decimal: "comma" }],
  ],
  rebuys: [
    ["How many, each at the buy-in's price", { rebuys: "count" }],
    ["What they cost", { rebuys: "money" }],
  ],
};
const YEARS_BACK = 40;

interface Props {
  question: Question;
  busy: boolean;
  error: string | null;
  onAnswer: (answers: Answers) => void;
}

/** What a file could mean in two ways. */
export function Asked({ question: { field, text }, busy, error, onAnswer }: Props) {
  const thisYear = new Date().getFullYear();
  const [year, setYear] = useState(thisYear);
  const [date, setDate] = useState("");
  const years = Array.from({ length: YEARS_BACK }, (_, back) => thisYear - back);
  const typed: Answers = field === "year" ? { year } : { date };
  return (
    <>
      <p className="sheets-question" role="status">
        {text}
      </p>
      {field === "year" && (
        <SelectField
          label="Year"
          value={year}
          options={years.map((value) => ({ value, label: String(value) }))}
          onChange={setYear}
        />
      )}
      {field === "date" && <DayField label="Date" value={date} onChange={setDate} />}
      <div className="stack sheets-answers">
        {CHOICES[field]?.map(([label, answer]) => (
          <Button key={label} size="large" busy={busy} onClick={() => onAnswer(answer)}>
            {label}
          </Button>
        )) ?? (
          <Button
            variant="primary"
            busy={busy}
            disabledReason={field === "date" && !date && "Give the date."}
            onClick={() => onAnswer(typed)}
          >
            Go on
          </Button>
        )}
      </div>
      <Problem>{error}</Problem>
    </>
  );
}
