import { useState } from "react";
import { SelectField } from "../../ui";
import type { Closable } from "../dialogs";
import { MoneyField } from "../forms";
import { EntryDialog } from "./EntryDialog";
import { type Payment, parties, type SettlementProps } from "./settlement";

type Props = Closable & SettlementProps & { payment?: Payment };

/** Money that changed hands before settling up: cash at the door, or a loan. */
export function PaymentDialog({ settlement, payment, onClose }: Props) {
  const people = parties(settlement);
  const likely = payment ?? settlement.payments[0];
  const [payer, setPayer] = useState(likely?.payer ?? people[1]?.value ?? 0);
  const [payee, setPayee] = useState(likely?.payee ?? people[0]?.value ?? 0);
  const [amount, setAmount] = useState(payment?.amount ?? null);
  return (
    <EntryDialog
      title={payment ? "Correct a payment" : "Add a payment"}
      command={
        amount === null
          ? "Enter how much was paid."
          : { type: "add_payment", payer, payee, amount, replaces: payment?.entry }
      }
      entry={payment?.entry}
      onClose={onClose}
    >
      <p>Money that has already changed hands, such as cash at the door.</p>
      <div className="field-grid">
        <SelectField label="From" value={payer} options={people} onChange={setPayer} />
        <SelectField label="To" value={payee} options={people} onChange={setPayee} />
        <MoneyField
          label="Amount"
          currency={settlement.currency}
          min={1}
          value={amount}
          onChange={setAmount}
        />
      </div>
    </EntryDialog>
  );
}
