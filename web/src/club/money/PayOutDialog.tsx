import { Plus } from "lucide-react";
import { useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, Dialog } from "../../ui";
import { type Season, useClub } from "../club";
import { ClubMoneyField, CommandDialog, PersonField } from "../forms";

const TITLE = "Pay out the fund";

interface Prize {
  number: number;
  person: number;
  amount: number | null;
}

function Form(props: { season: Season; balance: number; usual: Schema<"FundPrize">[] }) {
  const { season, balance, usual } = props;
  const { money } = useClub();
  const [rows, setRows] = useState<Prize[]>(usual.map((prize, n) => ({ ...prize, number: n + 1 })));
  const prizes = rows.flatMap(({ person, amount }) => (amount ? [{ person, amount }] : []));
  const left = prizes.reduce((rest, { amount }) => rest - amount, balance);
  const ready = prizes.length > 0 && prizes.every(({ person }) => person);
  const change = (row: Prize, changes: Partial<Prize>) =>
    setRows(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
  return (
    <CommandDialog
      title={TITLE}
      label="Pay out"
      command={
        ready
          ? { type: "pay_out_fund", season: season.id, prizes }
          : "Give each prize a winner and an amount."
      }
    >
      <p>
        The prizes for <bdi>{season.name}</bdi>. Each waits among the debts until it is handed over.
      </p>
      {rows.map((row) => (
        <div className="club-fields" key={row.number}>
          <PersonField
            label={`Winner ${row.number}`}
            value={row.person}
            onChange={(person) => change(row, { person })}
          />
          <ClubMoneyField
            label={`Prize ${row.number}`}
            value={row.amount}
            onChange={(amount) => change(row, { amount })}
          />
        </div>
      ))}
      <div className="club-head">
        <Button
          icon={Plus}
          onClick={() => setRows([...rows, { number: rows.length + 1, person: 0, amount: null }])}
        >
          Add a prize
        </Button>
        <p className={left < 0 ? "bad" : "muted"} role="status">
          {left < 0 ? `${money(-left)} too much` : `${money(left)} stays in the fund`}
        </p>
      </div>
    </CommandDialog>
  );
}

export function PayOutDialog({ season }: { season: Season }) {
  const { code, asMember, asking, close } = useClub();
  // Not under the club's key: paying out must not ask again, and empty the form as it closes.
  const answer = useAnswer(["fund prizes", code, season.id], async () => {
    const [usual, { fund }] = await Promise.all([
      dataOf(api.GET("/api/clubs/{code}/prizes", asking({ season: season.id }))),
      dataOf(api.GET("/api/clubs/{code}/money", asMember)),
    ]);
    return { usual, balance: fund.balance };
  });
  if (!answer.value && !answer.error) return null;
  if (answer.value && answer.value.balance > 0) return <Form season={season} {...answer.value} />;
  return (
    <Dialog title={TITLE} size="small" onClose={close}>
      <Answered answer={answer}>
        {() => (
          <p>The fund is empty. A tournament's settings can take a cut of each entry for it.</p>
        )}
      </Answered>
    </Dialog>
  );
}
