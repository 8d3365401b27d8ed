import { Delete } from "lucide-react";
import { useState } from "react";
import { Button, IconButton, TextField, useMediaQuery } from "../../ui";
import { NOT_A_NUMBER, numberIn } from "./numbers";
import "./NumberAnswer.css";

const KEYS = [..."12345−67890½"];
const KEY_NAMES: Record<string, string> = { "−": "Minus", "½": "And a half" };

interface NumberAnswerProps {
  label: string;
  /** The word on the button. */
  action: string;
  busy?: boolean;
  onAnswer: (typed: string) => void;
}

function withKey(text: string, key: string): string {
  if (key !== "−") return text.endsWith("½") ? text : text + key;
  return /^[-−]/.test(text) ? text.slice(1) : `−${text.replace("+", "")}`;
}

/** A phone gets keys on the page: its own number pad has no minus, and would hide the cards. */
export function NumberAnswer({ label, action, busy, onAnswer }: NumberAnswerProps) {
  const keypad = useMediaQuery("(pointer: coarse), (width < 700px)");
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);
  function type(next: string) {
    setText(next.slice(0, 8));
    setRefused(false);
  }
  return (
    <form
      className="number-answer"
      onSubmit={(event) => {
        event.preventDefault();
        if (numberIn(text) === null) setRefused(true);
        else if (!busy) onAnswer(text);
      }}
    >
      <div className="number-line">
        <TextField
          label={label}
          hideLabel
          placeholder={label}
          autoFocus
          inputMode={keypad ? "none" : "text"}
          value={text}
          error={refused && NOT_A_NUMBER}
          onChange={type}
        />
        {keypad && (
          <IconButton icon={Delete} label="Delete" onClick={() => type(text.slice(0, -1))} />
        )}
        <Button type="submit" variant="primary" busy={busy}>
          {action}
        </Button>
      </div>
      {keypad && (
        <div className="number-keys">
          {KEYS.map((key) => (
            <Button key={key} aria-label={KEY_NAMES[key]} onClick={() => type(withKey(text, key))}>
              {key}
            </Button>
          ))}
        </div>
      )}
    </form>
  );
}
