import { useState } from "react";
import { SelectField, Switch, TextField } from "../../ui";
import type { Closable } from "../dialogs";
import { MoneyField } from "../forms";
import { type NightCommand, useNight } from "../night";
import { EntryDialog } from "./EntryDialog";
import { type Expense, ownPlayer, parties, type SettlementProps } from "./settlement";

type Props = Closable & SettlementProps & { expense?: Expense };

export function ExpenseDialog({ settlement, expense, onClose }: Props) {
  const { view } = useNight();
  // In the order of the night, since the ledger's changes with every pot.
  const people = parties(settlement).sort((one, other) => one.value - other.value);
  const players = settlement.lines.map(({ player }) => player);
  const own = players.find((player) => player === ownPlayer(view));
  const [label, setLabel] = useState(expense?.label ?? "");
  const [amount, setAmount] = useState(expense?.amount ?? null);
  const [payer, setPayer] = useState(expense?.payer ?? own ?? Math.min(...players));
  const [chosen, setChosen] = useState(expense?.shared_by ?? players);
  const [byAll, setByAll] = useState(
    chosen.length === players.length && players.every((player) => chosen.includes(player)),
  );
  const shared_by = byAll ? [...players].sort((one, other) => one - other) : chosen;

  function command(): NightCommand | string {
    if (amount === null) return "Enter what it cost.";
    if (shared_by.length === 0) return "Choose who shares it.";
    return { type: "add_expense", payer, amount, label, shared_by, replaces: expense?.entry };
  }

  return (
    <EntryDialog
      title={expense ? "Correct an expense" : "Add an expense"}
      command={command()}
      entry={expense?.entry}
      onClose={onClose}
    >
      <TextField label="What for" placeholder="Pizza" value={label} onChange={setLabel} />
      <div className="field-grid">
        <MoneyField
          label="Cost"
          currency={settlement.currency}
          min={1}
          value={amount}
          onChange={setAmount}
        />
        <SelectField label="Paid by" value={payer} options={people} onChange={setPayer} />
      </div>
      <Switch
        label="Shared by everyone"
        hint="It changes who pays whom, but not the results."
        checked={byAll}
        onChange={setByAll}
      />
      {!byAll && (
        <fieldset className="poker-sharers" aria-label="Shared by">
          {people.map(({ value, label: name }) => (
            <Switch
              key={value}
              label={name}
              checked={chosen.includes(value)}
              onChange={(shares) =>
                setChosen(shares ? [...chosen, value] : chosen.filter((each) => each !== value))
              }
            />
          ))}
        </fieldset>
      )}
    </EntryDialog>
  );
}
