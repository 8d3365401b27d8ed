import { Coins, Receipt } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../net/types";
import { More } from "../../poker/More";
import { Button, Segmented, TextField } from "../../ui";
import { useClub } from "../club";
import { ClubMoneyField, CommandDialog, PersonField } from "../forms";
import { PayOutDialog } from "./PayOutDialog";

function ChangeFundDialog() {
  const [spent, setSpent] = useState(true);
  const [amount, setAmount] = useState<number | null>(null);
  const [note, setNote] = useState("");
  return (
    <CommandDialog
      title="Spend or add"
      size="small"
      label="Enter it"
      command={
        amount
          ? { type: "change_fund", amount: spent ? -amount : amount, note }
          : "Give the amount."
      }
    >
      <Segmented
        label="Which way"
        hideLabel
        options={[
          { value: true, label: "Spent" },
          { value: false, label: "Put in" },
        ]}
        value={spent}
        onChange={setSpent}
      />
      <ClubMoneyField label="Amount" min={1} value={amount} onChange={setAmount} />
      <TextField label="For what" maxLength={80} value={note} onChange={setNote} />
    </CommandDialog>
  );
}

function Controls({ fund }: { fund: Schema<"Fund"> }) {
  const { seasons, season: chosen, send, show } = useClub();
  const season = seasons.find(({ id }) => id === chosen) ?? seasons[seasons.length - 1];
  return (
    <div className="club-fund-controls">
      <PersonField
        label="Held by"
        nobody="Nobody yet"
        value={fund.holder ?? 0}
        onChange={(person) => send({ type: "set_fund_holder", person: person || null })}
      />
      <Button icon={Receipt} onClick={() => show(<ChangeFundDialog />)}>
        Spend or add
      </Button>
      <Button
        icon={Coins}
        disabledReason={fund.balance <= 0 && "The fund is empty."}
        onClick={() => season && show(<PayOutDialog season={season} />)}
      >
        Pay out
      </Button>
    </div>
  );
}

export function Fund({ fund }: { fund: Schema<"Fund"> }) {
  const { people, organises, money } = useClub();
  const { cuts, other, prizes, balance, in_hand } = fund;
  const holder = people.find(({ id }) => id === fund.holder)?.label;
  const how = "A tournament's settings can take a cut of each entry for it.";
  if (!cuts && !other && !prizes && !holder) {
    if (!organises) return null;
    return (
      <More label="The league's fund">
        <section className="panel stack">
          <p className="muted">{how} It is paid out as prizes when the season ends.</p>
          <Controls fund={fund} />
        </section>
      </More>
    );
  }
  const history = [
    cuts > 0 ? `${money(cuts)} came from the league's cut.` : how,
    other !== 0 && `${money(Math.abs(other))} was ${other > 0 ? "put in" : "spent"}.`,
    prizes > 0 && `${money(prizes)} went to prizes.`,
    in_hand !== balance && `Until its debts are paid, it has ${money(in_hand)} in hand.`,
  ];
  return (
    <section className="panel stack">
      <div className="club-head">
        <h2>The league's fund</h2>
        <p className="amount club-fund">{money(balance)}</p>
      </div>
      <p className="muted">
        {holder && !organises && (
          <>
            <bdi>{holder}</bdi> holds it.{" "}
          </>
        )}
        {history.filter(Boolean).join(" ")}
      </p>
      {organises && <Controls fund={fund} />}
    </section>
  );
}
