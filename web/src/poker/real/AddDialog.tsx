import { useEffect, useRef, useState } from "react";
import { reasonOf } from "../../net/http";
import { type KnownPlayer, ownMember, recall, useNameCheck } from "../../room";
import { Button, counted, Dialog, Field, Switch, TextField } from "../../ui";
import type { Closable } from "../dialogs";
import { ChipsField, Problem } from "../forms";
import { termsOf } from "./floor/EntryDialog";
import { namesIn } from "./namesIn";
import { useRealNight } from "./players";

/** In milliseconds. A pasted list must not come faster than the server takes commands. */
const BETWEEN_NAMES = 50;

/** A host's list of a tournament's names, one player of a cash game, or a guest's own name. */
export function AddDialog({ onClose }: Closable) {
  const night = useRealNight();
  const { view, real, host, me } = night;
  const ownName = host ? "" : (ownMember(view)?.name ?? "");
  const [text, setText] = useState(ownName);
  const [amount, setAmount] = useState<number | null>(view.buy_in_chips);
  const [wantsMine, setMine] = useState(false);
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: string | null }>({});
  const stay = useRef(false);
  const nameInput = useRef<HTMLInputElement>(null);
  const showing = useRef(false);
  useEffect(() => {
    showing.current = true;
    return () => {
      showing.current = false;
    };
  }, []);
  const check = useNameCheck(onClose);
  const many = host && view.tournament !== null;
  const names = many ? namesIn(text) : [text];
  const mayBeMine = host && !me && names.length <= 1;
  const mine = wantsMine && mayBeMine;
  const late = real.closed.buy_in;
  const terms = { chips: view.tournament ? null : amount, anyway: host && Boolean(late) };

  const addNew = (name: string) => night.attempt({ type: "add_player", name, mine, ...terms });
  const addAgain = (back: KnownPlayer) =>
    recall(night, back).then(
      () => night.attempt({ type: "buy_chips", player: back.player, ...terms }),
      reasonOf,
    );

  /** Stops at a question or a refusal, and leaves in the field the names that are not in yet. */
  async function addAll([name, ...rest]: string[]): Promise<void> {
    if (!showing.current) return;
    setText(name === undefined ? "" : [name, ...rest].join("\n"));
    if (name === undefined) {
      setState({});
      return stay.current ? nameInput.current?.focus() : onClose();
    }
    setState({ busy: true });
    async function onDifferent(other: string) {
      const refusal = await addNew(other);
      if (!refusal) check.close();
      if (!refusal) addAll(rest);
      return refusal;
    }
    const goOn = (refusal: string | null) =>
      refusal ? setState({ error: refusal }) : addAll(rest);
    async function onReturning(back: KnownPlayer) {
      check.close();
      setState({ busy: true });
      await goOn(await addAgain(back));
    }
    const question = { name, onDifferent, onReturning: host && !mine ? onReturning : undefined };
    if (await check.asks(question)) return setState({});
    if (rest.length > 0) await new Promise((resume) => setTimeout(resume, BETWEEN_NAMES));
    await goOn(await addNew(name));
  }

  function add(another: boolean) {
    stay.current = another;
    if (busy) return;
    if (names.length === 0) return setState({ error: "Enter a name." });
    if (amount === null) return setState({ error: "Enter the buy-in." });
    addAll(names);
  }

  const adding = names.length > 1 ? `Add ${counted(names.length, "player")}` : "Add player";
  const joining = view.tournament ? "Enter" : "Ask to buy in";
  const actions = (
    <>
      {host && !many && (
        <Button busy={busy} onClick={() => add(true)}>
          Add, then next
        </Button>
      )}
      <Button type="submit" variant="primary" busy={busy}>
        {host ? `${adding}${late ? " anyway" : ""}` : joining}
      </Button>
    </>
  );
  return (
    <Dialog
      size="small"
      title={many ? "Add players" : host ? "Add a player" : "Buy in"}
      unsaved={text.trim() !== ownName}
      onSubmit={() => add(false)}
      {...{ actions, onClose }}
    >
      {many ? (
        <Field label="Names" hint="Type or paste them, one a line or with commas.">
          {(control) => (
            <textarea
              className="input real-names"
              autoFocus
              rows={5}
              maxLength={10_000}
              readOnly={busy}
              value={text}
              onChange={(event) => setText(event.target.value)}
              {...control}
            />
          )}
        </Field>
      ) : (
        <TextField label="Name" ref={nameInput} autoFocus={host} value={text} onChange={setText} />
      )}
      {view.tournament ? (
        <p>
          An entry is {termsOf(view, "buy_in")}. {late}
        </p>
      ) : (
        <ChipsField label="Buy-in" min={1} value={amount} onChange={setAmount} />
      )}
      {mayBeMine && <Switch label="This is me" checked={mine} onChange={setMine} />}
      <Problem>{error}</Problem>
      {check.question}
    </Dialog>
  );
}
