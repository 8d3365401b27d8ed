import { ChevronDown, CircleAlert, Minus, Plus } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { IconButton } from "../buttons/Button";
import { classes } from "../classes";
import "./fields.css";

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  className?: string;
}

export interface Option<T> {
  value: T;
  label: string;
}

interface Controlled<T> {
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

/** A label, a control, and under it a hint or an error. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const { label, hint, error, hideLabel, className, children } = props;
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={classes("field", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "field-label"}>
        {label}
      </label>
      {children({
        id,
        "aria-describedby": error || hint ? noteId : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {error ? (
        <div id={noteId} className="field-error" role="alert">
          <CircleAlert size={15} aria-hidden />
          {error}
        </div>
      ) : (
        <Hint id={noteId}>{hint}</Hint>
      )}
    </div>
  );
}

function Hint({ id, children }: { id?: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <span id={id} className="field-hint">
      {children}
    </span>
  );
}

export type TextFieldProps = FieldProps &
  Controlled<string> &
  Omit<ComponentProps<"input">, "value" | "onChange">;

export function TextField(props: TextFieldProps) {
  const { label, hint, error, hideLabel, className, onChange, ...input } = props;
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>
      {(control) => (
        <input
          className="input"
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...input}
        />
      )}
    </Field>
  );
}

type ChoiceProps<T> = FieldProps & Controlled<T> & { options: readonly Option<NoInfer<T>>[] };

export function SelectField<T extends string | number>(props: ChoiceProps<T>) {
  const { value, onChange, options, disabled, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <div className="select">
          <select
            className="input"
            value={value}
            disabled={disabled}
            onChange={(event) => {
              const chosen = options[event.target.selectedIndex];
              if (chosen) onChange(chosen.value);
            }}
            {...control}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={18} aria-hidden />
        </div>
      )}
    </Field>
  );
}

/** A few choices side by side, one of them on. */
export function Segmented<T extends string | number | boolean>(props: ChoiceProps<T>) {
  const { label, hint, hideLabel, className, value, onChange, options, disabled } = props;
  const name = useId();
  return (
    <fieldset className={classes("field", className)} disabled={disabled}>
      <legend className={hideLabel ? "sr-only" : "field-label"}>{label}</legend>
      <div className="segmented">
        {options.map((option) => (
          <label key={String(option.value)} data-checked={option.value === value || undefined}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      <Hint>{hint}</Hint>
    </fieldset>
  );
}

interface SwitchProps extends Pick<FieldProps, "label" | "hint" | "className"> {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, hint, className, checked, onChange, disabled }: SwitchProps) {
  const id = useId();
  return (
    <label className={classes("switch", className)} data-disabled={disabled || undefined}>
      <span>
        <span id={id}>{label}</span>
        <Hint id={`${id}-note`}>{hint}</Hint>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        aria-labelledby={id}
        aria-describedby={hint ? `${id}-note` : undefined}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface StepperProps extends FieldProps, Controlled<number> {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function Stepper(props: StepperProps) {
  const { value, onChange, min, max, step = 1, format = String, disabled, ...field } = props;
  // toFixed drops the floating-point dust of steps such as 0.05.
  const move = (by: number) => onChange(Math.min(max, Math.max(min, +(value + by).toFixed(6))));
  return (
    <Field {...field}>
      {({ id }) => (
        <div className="stepper">
          <IconButton
            icon={Minus}
            label={`Decrease ${field.label}`}
            disabled={disabled}
            disabledReason={value <= min && `${format(min)} is the lowest.`}
            onClick={() => move(-step)}
          />
          <output id={id} className="amount">
            {format(value)}
          </output>
          <IconButton
            icon={Plus}
            label={`Increase ${field.label}`}
            disabled={disabled}
            disabledReason={value >= max && `${format(max)} is the highest.`}
            onClick={() => move(step)}
          />
        </div>
      )}
    </Field>
  );
}
