import { useState } from "react";
import { Segmented, SelectField } from "../../ui";
import type { Closable } from "../dialogs";
import { useNight } from "../night";
import { EntryDialog } from "./EntryDialog";
import { roundingOptions } from "./notes";
import { ownPlayer, parties, type SettlementProps } from "./settlement";

export function SettlingDialog({ settlement, onClose }: Closable & SettlementProps) {
  const { view } = useNight();
  const people = parties(settlement);
  const likely = people.find(({ value }) => value === ownPlayer(view)) ?? people[0];
  const [banked, setBanked] = useState(settlement.banker !== null);
  const [banker, setBanker] = useState(settlement.banker ?? likely?.value ?? 0);
  const [round_to, setRoundTo] = useState(settlement.round_to);
  return (
    <EntryDialog
      title="Banker and rounding"
      command={{ type: "set_settling", banker: banked ? banker : null, round_to }}
      onClose={onClose}
    >
      <Segmented
        label="Settle up"
        hint={
          banked ? "Everyone settles with one person." : "Those who owe pay those who are owed."
        }
        value={banked}
        options={[
          { value: false, label: "Fewest payments" },
          { value: true, label: "With a banker" },
        ]}
        onChange={setBanked}
      />
      <div className="field-grid">
        <SelectField
          label="Round to"
          value={round_to}
          options={roundingOptions(settlement.currency, settlement.round_to)}
          onChange={setRoundTo}
        />
        {banked && (
          <SelectField label="Banker" value={banker} options={people} onChange={setBanker} />
        )}
      </div>
    </EntryDialog>
  );
}
