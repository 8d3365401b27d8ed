import type { Schema } from "../../../net/types";
import { type Answer, Button, formatChips, Refused } from "../../../ui";
import { CountField } from "../../forms";
import { Paint } from "../../money/Paint";
import { type LevelDraft, rowNames } from "../draft";

const MOST_STACKS = 300;

interface Props {
  answer: Answer<Schema<"ChipPlan">>;
  levels: LevelDraft[];
  entries: number;
  setEntries: (entries: number) => void;
  stack: number | null;
  /** Left out once the starting stack is fixed. */
  setStack?: (stack: number) => void;
}

/** What to hand out, and what to take off the table at each break. */
export function ChipPlan({ answer, levels, entries, setEntries, stack, setStack }: Props) {
  const plan = answer.value;
  const names = rowNames(levels);
  const suggested = plan?.suggested_stack;
  const unpayable = plan?.unpayable_rows.map((row) => names[row]) ?? [];
  return (
    <>
      <CountField
        label="Stacks to make"
        hint="One for each player, and for each rebuy or re-entry that you expect."
        min={1}
        max={MOST_STACKS}
        value={entries}
        onChange={(count) => count !== null && setEntries(count)}
      />
      {answer.error && <Refused reason={answer.error} />}
      {plan?.stack && (
        <>
          <h3>Each stack of {formatChips(stack ?? suggested ?? 0)}</h3>
          <ul className="poker-stack-plan" aria-label="Each stack">
            {plan.stack.map(({ colour, count }) => (
              <li key={colour}>
                <Paint colour={colour} /> <b>{count}</b> <bdi>{colour}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
      {plan && !plan.stack && (
        <div className="row" role="status">
          <p className="bad">
            The case cannot make {formatChips(entries)} stacks{stack && ` of ${formatChips(stack)}`}
            .
          </p>
          {suggested && setStack && (
            <Button onClick={() => setStack(suggested)}>Start with {formatChips(suggested)}</Button>
          )}
        </div>
      )}
      {unpayable.length > 0 && (
        <p className="bad">The smallest chip cannot pay {unpayable.join(", ")}.</p>
      )}
      {plan && plan.colour_ups.length > 0 && (
        <>
          <h3>Colour up</h3>
          <ul className="poker-list" aria-label="Colour-ups">
            {plan.colour_ups.map(({ row, colours }) => (
              <li key={row} className="poker-line">
                <span className="poker-grow">The break after {names[row - 1]}</span>{" "}
                <b>{colours.join(", ")}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
