import { type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { Button, TextField } from "../ui";

/** The code in what was typed: on its own, spaced or hyphenated, or inside a pasted link. */
function codeIn(typed: string): string | null {
  const text = typed.normalize("NFKC").toUpperCase();
  const code = /\/R\/(\w+)/.exec(text)?.[1] ?? text.replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return /^[A-Z0-9]{6}$/.test(code) ? code : null;
}

export function JoinByCode() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);

  function join(event: SubmitEvent) {
    event.preventDefault();
    const code = codeIn(typed);
    const linkCode = /^\s*([a-z\d]{4})[\s\p{Pd}]*([a-z\d]{4})\s*$/iu.exec(typed);
    const club = /\/c\/(\w{6})\b/i.exec(typed)?.[1];
    if (club) navigate(`/c/${club}`);
    else if (code) navigate(`/r/${code}`);
    else if (linkCode) navigate(`/link#${linkCode[1]}-${linkCode[2]}`);
    else setRefused(true);
  }

  return (
    <section className="panel lobby-join">
      <h2>Join a friend</h2>
      <p className="lobby-note">Type the code on their screen, for either game.</p>
      <form onSubmit={join}>
        <TextField
          label="Room code"
          hideLabel
          placeholder="Room code"
          autoCapitalize="characters"
          autoCorrect="off"
          enterKeyHint="go"
          spellCheck={false}
          value={typed}
          error={refused && "A code is six letters and digits."}
          onChange={(text) => {
            setTyped(text);
            setRefused(false);
          }}
        />
        <Button type="submit">Join</Button>
      </form>
    </section>
  );
}
