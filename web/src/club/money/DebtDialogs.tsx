import { useState } from "react";
import type { Schema } from "../../net/types";
import { TextField } from "../../ui";
import { ClubMoneyField, CommandDialog, PersonField } from "../forms";

export function PayDialog({ debt }: { debt: Schema<"ClubDebt"> }) {
  const { payer, payee, payer_name, payee_name } = debt;
  const [amount, setAmount] = useState<number | null>(debt.amount);
  return (
    <CommandDialog
      title="A debt is paid"
      size="small"
      label="Tick it off"
      command={amount ? { type: "pay_debt", payer, payee, amount } : "Give the amount."}
    >
      <p>
        <bdi>{payer_name}</bdi> has paid <bdi>{payee_name}</bdi>.
      </p>
      <ClubMoneyField
        label="Amount"
        hint="If it was only a part, the rest stays."
        min={1}
        max={debt.amount}
        value={amount}
        onChange={setAmount}
      />
    </CommandDialog>
  );
}

export function AddDebtDialog() {
  const [payer, setPayer] = useState(0);
  const [payee, setPayee] = useState(0);
  const [amount, setAmount] = useState<number | null>(null);
  const [note, setNote] = useState("");
  return (
    <CommandDialog
      title="Add a debt"
      label="Add the debt"
      command={
        payer && payee && amount
          ? { type: "add_debt", payer, payee, amount, note }
          : "Say who owes whom, and how much."
      }
    >
      <div className="club-fields">
        <PersonField label="Who owes" value={payer} onChange={setPayer} />
        <PersonField label="To whom" value={payee} onChange={setPayee} />
        <ClubMoneyField label="Amount" min={1} value={amount} onChange={setAmount} />
        <TextField label="For what" maxLength={80} value={note} onChange={setNote} />
      </div>
    </CommandDialog>
  );
}
