import { type ComponentProps, useRef, useState } from "react";
import { Button } from "../buttons/Button";
import { formatChips, formatMoney, type Unit } from "../format";
import { Field, type FieldProps } from "./fields";
import { type ChipRate, type ParsedAmount, parseAmount, parseChips } from "./parseAmount";
import "./AmountField.css";

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange" | "min" | "max">;

export interface AmountFieldProps extends FieldProps, InputProps {
  unit: Unit;
  value: number | null;
  /** Gets null while the text is empty, unreadable, ambiguous or out of range. */
  onChange: (amount: number | null) => void;
  min?: number;
  max?: number;
  /** Refuses cents, as a blackjack bet does. */
  wholeDollars?: boolean;
  /** The currency's sign. It is shown for cents, and may always be typed. */
  symbol?: string;
  /** For chips that have a price. */
  rate?: ChipRate;
}

export function AmountField(props: AmountFieldProps) {
  const { unit, value, onChange, min, max, wholeDollars, symbol = "$", rate, ...rest } = props;
  const { label, hint, error, hideLabel, className, onBlur, onKeyDown, ...input } = rest;
  const show = (amount: number, sign = symbol) =>
    unit === "cents" ? formatMoney(amount, { symbol: sign }) : formatChips(amount);
  // A currency with no cents is counted as chips are, but has a sign.
  const whole = wholeDollars || (unit === "chips" && props.symbol !== undefined);
  const read = (typed: string) =>
    rate ? parseChips(typed, rate, symbol) : parseAmount(typed, unit, { symbol, whole });
  const textFor = (amount: number | null) => (amount === null ? "" : show(amount, ""));

  const frame = useRef<HTMLDivElement>(null);
  const [text, setText] = useState(textFor(value));
  const [lastValue, setLastValue] = useState(value);
  // Half-typed text is often wrong for a moment, so complaints wait for Enter or for leaving.
  const [finished, setFinished] = useState(false);

  function problemWith(parsed: ParsedAmount): string | null {
    if (parsed.kind === "invalid") return parsed.reason;
    if (parsed.kind !== "amount") return null;
    if (wholeDollars && parsed.amount % 100) return "Use whole dollars.";
    if (min !== undefined && parsed.amount < min) return `The least is ${show(min)}.`;
    if (max !== undefined && parsed.amount > max) return `The most is ${show(max)}.`;
    return null;
  }

  function amountIn(typed: string): number | null {
    const parsed = read(typed);
    return parsed.kind === "amount" && !problemWith(parsed) ? parsed.amount : null;
  }

  function type(typed: string) {
    setText(typed);
    setFinished(false);
    onChange(amountIn(typed));
  }

  function pick(choice: number) {
    type(textFor(choice));
    setFinished(true);
    frame.current?.querySelector("input")?.focus();
  }

  if (value !== lastValue) {
    setLastValue(value);
    if (value !== amountIn(text)) setText(textFor(value));
  }

  const parsed = read(text);
  const tooMuch = parsed.kind === "amount" && max !== undefined && parsed.amount > max;
  const problem = ((finished || tooMuch) && problemWith(parsed)) || error;
  const question = parsed.kind === "ambiguous" && (
    <span className="amount-question" role="alert">
      {parsed.choices.length > 1 ? "Which did you mean?" : "Did you mean this?"}
      {parsed.choices.map((choice) => (
        <Button key={choice} size="small" onClick={() => pick(choice)}>
          {show(choice)}
          {rate && " chips"}
        </Button>
      ))}
    </span>
  );

  return (
    <Field
      {...{ label, hideLabel, className }}
      hint={question || hint}
      error={!question && problem}
    >
      {(control) => (
        <div
          className="amount-input input"
          ref={frame}
          data-invalid={control["aria-invalid"] || undefined}
          data-disabled={input.disabled || undefined}
        >
          {unit === "cents" && <span aria-hidden>{symbol}</span>}
          <input
            inputMode="decimal"
            autoComplete="off"
            maxLength={40}
            value={text}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onBlur={(event) => {
              setFinished(true);
              onBlur?.(event);
            }}
            onKeyDown={(event) => {
              if (event.key === "Enter") setFinished(true);
              onKeyDown?.(event);
            }}
            {...control}
            {...input}
          />
        </div>
      )}
    </Field>
  );
}
