import { type ComponentType, useState } from "react";
import { Button, Dialog, SelectField } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem, useSubmit } from "../forms";
import { type NightView, useNight } from "../night";
import {
  AmendBuyIn,
  CancelEntry,
  type CorrectionDraft,
  type CorrectionProps,
  commandFor,
  type Fix,
  FixCashOut,
  firstDraft,
  MoveChips,
  Refund,
  RestoreEntry,
} from "./corrections";

interface Offer {
  label: string;
  Fields: ComponentType<CorrectionProps>;
  when: (view: NightView) => boolean;
}

const inTournament = (view: NightView) => view.tournament !== null;
const hasCashOuts = ({ away, ledger }: NightView) =>
  away.some(({ player }) => ledger.some((line) => line.player === player));

const OFFERS: Record<Fix, Offer> = {
  transfer: { label: "Move chips", Fields: MoveChips, when: () => true },
  buy_in: { label: "Correct a buy-in", Fields: AmendBuyIn, when: (view) => !view.tournament },
  cash_out: {
    label: "Correct a cash-out",
    Fields: FixCashOut,
    when: (view) => !view.tournament && hasCashOuts(view),
  },
  rebuy: {
    label: "Refund a rebuy",
    Fields: Refund,
    when: (view) => !!view.tournament?.rebuy_chips,
  },
  re_entry: { label: "Refund a re-entry", Fields: Refund, when: inTournament },
  add_on: { label: "Refund an add-on", Fields: Refund, when: inTournament },
  cancel_entry: { label: "Take back an entry", Fields: CancelEntry, when: inTournament },
  restore_entry: {
    label: "Put an entry back",
    Fields: RestoreEntry,
    when: (view) => view.away.some((each) => each.entry_cancelled),
  },
};

export default function CorrectionDialog({ onClose }: Closable) {
  const { view } = useNight();
  const [draft, setDraft] = useState(() => firstDraft(view, "transfer"));
  const { submit, busy, error, setError } = useSubmit(onClose);
  const change = (changes: Partial<CorrectionDraft>) => setDraft({ ...draft, ...changes });
  const { Fields } = OFFERS[draft.fix];
  const options = (Object.keys(OFFERS) as Fix[])
    .filter((fix) => OFFERS[fix].when(view))
    .map((value) => ({ value, label: OFFERS[value].label }));

  function correct() {
    const command = commandFor(view, draft);
    if (typeof command === "string") setError(command);
    else submit(command);
  }

  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      Correct
    </Button>
  );
  return (
    <Dialog title="Make a correction" onClose={onClose} onSubmit={correct} actions={action}>
      <SelectField
        label="Correction"
        hint="Chips never appear from nowhere, and every correction is in the log."
        value={draft.fix}
        options={options}
        onChange={(fix) => {
          setError(null);
          setDraft(firstDraft(view, fix));
        }}
      />
      <Fields {...{ draft, change }} />
      <Problem>{error}</Problem>
    </Dialog>
  );
}
