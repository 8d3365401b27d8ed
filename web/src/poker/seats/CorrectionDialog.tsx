import { useState } from "react";
import { Button, Dialog, formatChips, Segmented, SelectField } from "../../ui";
import type { Closable } from "../dialogs";
import { ChipsField, Problem, useSubmit } from "../forms";
import { ledgerLine, useNight } from "../night";
import { playerOptions } from "./seating";

type Fix = "transfer" | "buy_in" | "re_entry" | "add_on";

export default function CorrectionDialog({ onClose }: Closable) {
  const { view } = useNight();
  const players = playerOptions(view);
  const [fix, setFix] = useState<Fix>("transfer");
  const [seat, setSeat] = useState(players[0]?.value ?? 1);
  const [to, setTo] = useState(players[1]?.value ?? 1);
  const [chips, setChips] = useState<number | null>(null);
  const { submit, busy, error, setError } = useSubmit(onClose);
  const seated = (number: number) => view.seats.find((each) => each.seat === number);
  const holds = (number: number) => `Has ${formatChips(seated(number)?.stack ?? 0)}`;
  const bought = ledgerLine(view, seated(seat)?.player)?.bought ?? 0;

  function correct() {
    if (fix === "re_entry" || fix === "add_on")
      submit({ type: "refund_purchase", seat, kind: fix });
    else if (chips === null) setError("Enter the number of chips.");
    else if (fix === "transfer") submit({ type: "transfer_chips", seat, to, chips });
    else submit({ type: "amend_buy_in", seat, bought: chips });
  }

  const fixes: { value: Fix; label: string }[] = view.tournament
    ? [
        { value: "re_entry", label: "Refund a re-entry" },
        { value: "add_on", label: "Refund an add-on" },
      ]
    : [{ value: "buy_in", label: "Fix a buy-in" }];
  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      Correct
    </Button>
  );
  return (
    <Dialog title="Correct a stack" onClose={onClose} onSubmit={correct} actions={action}>
      <Segmented
        label="Correction"
        hideLabel
        hint="Chips never appear from nowhere, and every correction is in the log."
        value={fix}
        options={[{ value: "transfer", label: "Move chips" }, ...fixes]}
        onChange={setFix}
      />
      <div className="field-grid">
        <SelectField
          label={fix === "transfer" ? "From" : "Player"}
          hint={holds(seat)}
          value={seat}
          options={players}
          onChange={setSeat}
        />
        {fix === "transfer" && (
          <SelectField label="To" hint={holds(to)} value={to} options={players} onChange={setTo} />
        )}
      </div>
      {fix === "transfer" && <ChipsField label="Chips" min={1} value={chips} onChange={setChips} />}
      {fix === "buy_in" && (
        <ChipsField
          label="Chips really bought, in all"
          hint={`The ledger says ${formatChips(bought)}. The stack changes by the difference.`}
          min={1}
          value={chips}
          onChange={setChips}
        />
      )}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
