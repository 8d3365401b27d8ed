import { ArrowRight, CheckCheck, HandCoins, Handshake, Undo2 } from "lucide-react";
import type { Schema } from "../../net/types";
import { Answered, Button, counted, IconButton, Menu, Notice } from "../../ui";
import { ShareButton } from "../../ui/share/ShareButton";
import { formatDay, useClub } from "../club";
import { AskFirst } from "../forms";
import { debtsToShare } from "../sharing";
import { AddDebtDialog, PayDialog } from "./DebtDialogs";
import { Fund } from "./Fund";
import { useMoney } from "./useMoney";
import "./money.css";

type ClubMoney = Schema<"ClubMoney">;

function Debt({ debt }: { debt: Schema<"ClubDebt"> }) {
  const { club, organises, money, show } = useClub();
  const { payer, payee, payer_name, payee_name, amount, since, netted } = debt;
  return (
    <li data-mine={club.me === payer || club.me === payee || undefined}>
      <div className="club-grow">
        <span className="club-parties">
          <bdi>{payer_name}</bdi> <span className="sr-only">owes</span>
          <ArrowRight size="1em" aria-hidden /> <bdi>{payee_name}</bdi>
        </span>{" "}
        <small>{netted ? "In tonight's payments" : `Since ${formatDay(since)}`}</small>
      </div>{" "}
      <span className="amount">{money(amount)}</span>
      {organises && (
        <Button
          size="small"
          aria-label={`Paid: ${payer_name} to ${payee_name}`}
          disabledReason={netted && "It is paid along with tonight's payments."}
          onClick={() => show(<PayDialog debt={debt} />)}
        >
          Paid
        </Button>
      )}
    </li>
  );
}

function DebtsMenu({ debts, total }: ClubMoney) {
  const { money, command, show, close } = useClub();
  const payAll = (
    <AskFirst
      title="Has everyone paid?"
      label="All are paid"
      act={() => command({ type: "pay_all_debts", total })}
      onClose={close}
    >
      This ticks off {counted(debts.length, "debt")}, of {money(total)} in all. You can take it
      back.
    </AskFirst>
  );
  return (
    <Menu
      label="More about debts"
      items={[
        { label: "Add a debt", icon: HandCoins, onSelect: () => show(<AddDebtDialog />) },
        debts.length > 0 && {
          label: "All are paid",
          icon: CheckCheck,
          onSelect: () => show(payAll),
        },
      ]}
    />
  );
}

function Debts({ books }: { books: ClubMoney }) {
  const { club, organises } = useClub();
  const paused = club.organising?.keeps_debts === false;
  return (
    <section className="panel stack">
      <div className="club-head">
        <h2>Still owed</h2>
        <div className="row">
          {books.debts.length > 0 && <ShareButton what={() => debtsToShare(club, books)} />}
          {organises && <DebtsMenu {...books} />}
        </div>
      </div>
      {books.debts.length === 0 ? (
        <Notice icon={Handshake} title="Everyone is square">
          {paused
            ? "The club's settings say that games leave no debts."
            : "Payments that are not ticked off at the end of a night wait here."}
        </Notice>
      ) : (
        <ul className="club-list club-debts" aria-label="Debts">
          {books.debts.map((debt) => (
            <Debt key={`${debt.payer} ${debt.payee}`} debt={debt} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Entries({ entries }: ClubMoney) {
  const { organises, command, show, close } = useClub();
  if (entries.length === 0) return null;
  const takeBack = (entry: number, text: string) =>
    show(
      <AskFirst
        title="Take this back?"
        label="Take it back"
        act={() => command({ type: "take_back_club_money", entry })}
        onClose={close}
      >
        {text}.
      </AskFirst>,
    );
  return (
    <section className="panel stack">
      <h2>Lately</h2>
      <ul className="club-list" aria-label="Lately">
        {entries.map(({ entry, date, text }) => (
          <li key={entry}>
            <div className="club-grow">
              {text} <small>{formatDay(date)}</small>
            </div>
            {organises && (
              <IconButton
                icon={Undo2}
                label={`Take back: ${text}`}
                onClick={() => takeBack(entry, text)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Money() {
  return (
    <Answered answer={useMoney()}>
      {(books) => (
        <>
          <Debts books={books} />
          <Fund fund={books.fund} />
          <Entries {...books} />
        </>
      )}
    </Answered>
  );
}
