import { HandCoins, Landmark, Pencil, Pizza } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui";
import { More } from "../More";
import { money, useNight } from "../night";
import { ExpenseDialog } from "./ExpenseDialog";
import { PaymentDialog } from "./PaymentDialog";
import { PayerAndPayee } from "./Payments";
import { SettlingDialog } from "./SettlingDialog";
import { type Expense, type Payment, partyName, type SettlementProps } from "./settlement";
import "./money.css";

type Editing =
  | { kind: "expense"; expense?: Expense }
  | { kind: "payment"; payment?: Payment }
  | { kind: "settling" };

function Entry(props: { amount: number; onCorrect: () => void; children: ReactNode }) {
  const { view } = useNight();
  const line = (
    <>
      <span className="poker-grow">{props.children}</span>{" "}
      <span className="amount">{money(props.amount, view.currency)}</span>
    </>
  );
  return (
    <li>
      {view.may_manage ? (
        <button type="button" className="poker-line" onClick={props.onCorrect}>
          {line}
          <Pencil size={16} aria-label="Correct" />
        </button>
      ) : (
        <div className="poker-line">{line}</div>
      )}
    </li>
  );
}

/** The expenses and earlier payments behind who pays whom, and a host's ways to change them. */
export function AlsoCounted({ settlement }: SettlementProps) {
  const { view } = useNight();
  const [editing, setEditing] = useState<Editing | null>(null);
  const { expenses, already_paid, banker, round_to, lines } = settlement;
  const any = expenses.length + already_paid.length > 0;
  const dialog = { settlement, onClose: () => setEditing(null) };
  const nameOf = (player: number) => partyName(settlement, view, player);
  const sharers = ({ shared_by }: Expense) =>
    lines.every(({ player }) => shared_by.includes(player))
      ? "everyone"
      : shared_by.map((player) => `\u2068${nameOf(player)}\u2069`).join(", ");
  return (
    <>
      {any && (
        <>
          <h3>Also counted</h3>
          <ul className="poker-list poker-also" aria-label="Also counted">
            {expenses.map((expense) => (
              <Entry
                key={expense.entry}
                amount={expense.amount}
                onCorrect={() => setEditing({ kind: "expense", expense })}
              >
                <bdi>{expense.label}</bdi>{" "}
                <small>
                  Paid by <bdi>{nameOf(expense.payer)}</bdi> for {sharers(expense)}
                </small>
              </Entry>
            ))}
            {already_paid.map((payment) => (
              <Entry
                key={payment.entry}
                amount={payment.amount}
                onCorrect={() => setEditing({ kind: "payment", payment })}
              >
                <PayerAndPayee {...{ settlement, payment }} /> <small>Already paid</small>
              </Entry>
            ))}
          </ul>
        </>
      )}
      {view.may_manage && lines.length > 0 && (
        <More label="Expenses, banker and rounding" inUse={any || banker !== null || round_to > 1}>
          <div className="poker-choices">
            <Button icon={Pizza} onClick={() => setEditing({ kind: "expense" })}>
              Add an expense
            </Button>
            <Button icon={HandCoins} onClick={() => setEditing({ kind: "payment" })}>
              Add a payment
            </Button>
            <Button icon={Landmark} onClick={() => setEditing({ kind: "settling" })}>
              Banker and rounding
            </Button>
          </div>
        </More>
      )}
      {editing?.kind === "expense" && <ExpenseDialog {...dialog} expense={editing.expense} />}
      {editing?.kind === "payment" && <PaymentDialog {...dialog} payment={editing.payment} />}
      {editing?.kind === "settling" && <SettlingDialog {...dialog} />}
    </>
  );
}
