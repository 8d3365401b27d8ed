import { useState } from "react";
import { TextField } from "../../ui";

interface CountFieldProps {
  label: string;
  hint?: string;
  /** What an empty field means. */
  placeholder?: string;
  autoFocus?: boolean;
  value: number | null;
  /** Gets null while the field is empty or unreadable. */
  onChange: (count: number | null) => void;
}

function countIn(text: string): number | null {
  const plain = text.replace(/[−–—]/, "-").replace(/\s/g, "");
  return /^[-+]?\d{1,3}$/.test(plain) ? Number(plain) + 0 : null;
}

/** A whole count. It takes the full keyboard, since a phone's number pad has no minus. */
export function CountField({ value, onChange, ...field }: CountFieldProps) {
  const [text, setText] = useState(String(value ?? ""));
  const [lastValue, setLastValue] = useState(value);
  if (value !== lastValue) {
    setLastValue(value);
    if (value !== countIn(text)) setText(String(value ?? ""));
  }
  const unreadable = countIn(text) === null && !/^\s*[-+−–—]?\s*$/.test(text);
  return (
    <TextField
      {...field}
      maxLength={8}
      value={text}
      error={unreadable && "Write a whole count, such as 2 or −1."}
      onFocus={(event) => event.target.select()}
      onChange={(typed) => {
        setText(typed);
        onChange(countIn(typed));
      }}
    />
  );
}
