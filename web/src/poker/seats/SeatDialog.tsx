import { useRef, useState } from "react";
import { useAttempt } from "../../net/useSubmission";
import { type KnownPlayer, ownIdentity, ownMember, recall, useNameCheck } from "../../room";
import { Button, Dialog, formatChips, SelectField, Switch, TextField } from "../../ui";
import { type Closable, useOpenDialog } from "../dialogs";
import { ChipsField, Problem, useSubmit } from "../forms";
import { entryPrice, money, type Seat, useNight } from "../night";
import { SeatChoices } from "./PlayerDialog";
import { freeSeatOption, freeSeats } from "./seating";

const NO_STACK = "Enter the starting stack.";

function StackField(props: { value: number | null; onChange: (stack: number | null) => void }) {
  const { view } = useNight();
  const price = money(entryPrice(view), view.currency);
  const terms = `${price} buys ${formatChips(view.buy_in_chips)} chips.`;
  if (view.tournament) return <p>{terms}</p>;
  if (view.in_money) return <ChipsField label="Buy-in" min={1} {...props} />;
  return <ChipsField label="Starting stack" hint={terms} min={1} {...props} />;
}

function MineSwitch(props: { checked: boolean; onChange: (mine: boolean) => void }) {
  return <Switch label="This is me" hint="This device then signals your turn." {...props} />;
}

export function SitDialog({ seat: tapped, onClose }: Closable & { seat?: number }) {
  const night = useNight();
  const { view, me, started } = night;
  const open = useOpenDialog();
  const host = view.may_manage;
  const free = freeSeats(view);
  const myName = ownMember(view)?.name ?? "";
  const [chosen, setChosen] = useState(tapped);
  const [name, setName] = useState(host ? "" : myName);
  const [stack, setStack] = useState<number | null>(view.buy_in_chips);
  const [mine, setMine] = useState(false);
  const [player, setPlayer] = useState<number | null>(null);
  const seat = chosen ?? free[0];
  const nextSeat = free.find((each) => seat && each > seat) ?? free.find((each) => each !== seat);
  const goOn = useRef(false);
  const { run, busy, error, setError } = useAttempt();
  const check = useNameCheck(onClose);

  /** Gives the reason if it is refused. */
  async function seatAs(name: string, player: number | null): Promise<string | null> {
    if (seat === undefined) return view.why_not_sit;
    const chips = view.tournament ? null : stack;
    const refusal = await night.attempt({ type: "sit", seat, name, mine, player, stack: chips });
    if (refusal) return refusal;
    if (goOn.current) open({ kind: "sit", seat: nextSeat });
    else onClose();
    return null;
  }

  function seatAgain(back: KnownPlayer) {
    check.close();
    run(() => recall(night, back).then(() => seatAs(back.name, back.player)));
  }

  function sit(another: boolean) {
    goOn.current = another;
    if (stack === null) return setError(NO_STACK);
    const known = player !== null || (!host && ownIdentity(view) !== undefined);
    const onDifferent = (other: string) => seatAs(other, null);
    const onReturning = host && !mine ? seatAgain : undefined;
    run(async () => {
      const asked = !known && (await check.asks({ name, onDifferent, onReturning }));
      return asked ? null : seatAs(name, player);
    });
  }

  const action = (
    <>
      {host && !started && nextSeat && (
        <Button busy={busy} onClick={() => sit(true)}>
          Add, then next
        </Button>
      )}
      <Button type="submit" variant="primary" busy={busy}>
        {host ? "Add player" : "Take this seat"}
      </Button>
    </>
  );
  const title = tapped ? `Seat ${tapped}` : host ? "Add a player" : "Take a seat";
  return (
    <Dialog size="small" {...{ title, onClose }} onSubmit={() => sit(false)} actions={action}>
      {host && view.away.length > 0 && (
        <SelectField
          label="Who"
          hint="Someone who comes back keeps their line in the ledger and the season."
          value={player ?? -1}
          options={[
            { value: -1, label: "Someone new" },
            ...view.away.map((each) => ({ value: each.player, label: each.label })),
          ]}
          onChange={(id) => {
            const back = view.away.find((each) => each.player === id);
            setPlayer(back?.player ?? null);
            setName(back?.name ?? "");
          }}
        />
      )}
      <TextField label="Name" autoFocus={host} value={name} onChange={setName} />
      {!tapped && seat !== undefined && (
        <SelectField
          label="Seat"
          value={seat}
          options={free.map((each) => freeSeatOption(view, each))}
          onChange={setChosen}
        />
      )}
      <StackField value={stack} onChange={setStack} />
      {host && !me && <MineSwitch checked={mine} onChange={setMine} />}
      <Problem>{error}</Problem>
      {check.question}
    </Dialog>
  );
}

/** Before the start, a seat's name and stack. After it, the name alone. */
export function EditSeatDialog({ seat, onClose }: Closable & { seat: Seat }) {
  const { view, me, started } = useNight();
  const [name, setName] = useState(seat.name);
  const [stack, setStack] = useState<number | null>(seat.stack);
  const [mine, setMine] = useState(seat === me);
  const { submit, busy, error, setError } = useSubmit(onClose);

  function save() {
    if (stack === null) return setError(NO_STACK);
    submit({
      type: "edit_seat",
      seat: seat.seat,
      name,
      stack: started || view.tournament ? null : stack,
      mine: view.may_manage ? mine : null,
    });
  }

  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      Save
    </Button>
  );
  return (
    <Dialog title={`Seat ${seat.seat}`} onClose={onClose} onSubmit={save} actions={action}>
      <div className="field-grid">
        <TextField label="Name" value={name} onChange={setName} />
        {!started && !view.tournament && <StackField value={stack} onChange={setStack} />}
      </div>
      {view.may_manage && (seat === me || !seat.linked) && (
        <MineSwitch checked={mine} onChange={setMine} />
      )}
      {!started && <SeatChoices seat={seat} onClose={onClose} />}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
