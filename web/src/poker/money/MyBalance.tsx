import { Fragment } from "react";
import { useMovedOn } from "../club/useGameClub";
import { ledgerLine, money, useNight } from "../night";
import {
  ownPlayer,
  type Payment,
  partyName,
  type SettlementProps,
  useSettlement,
} from "./settlement";
import "./money.css";

/** A banker deals with everyone, and the list of payments has the names. */
const MOST_NAMED = 3;

type Props = SettlementProps & { own: number };

function Sums({ settlement, own, payments }: Props & { payments: Payment[] }) {
  const { view } = useNight();
  const show = (amount: number) => <b>{money(amount, settlement.currency)}</b>;
  const way = payments[0]?.payer === own ? "to" : "from";
  if (payments.length > MOST_NAMED) {
    const total = payments.reduce((sum, { amount }) => sum + amount, 0);
    return (
      <>
        {show(total)} {way} {payments.length} people
      </>
    );
  }
  return payments.map(({ payer, payee, amount }, index) => (
    <Fragment key={`${payer} ${payee}`}>
      {index > 0 && (index === payments.length - 1 ? " and " : ", ")}
      {show(amount)} {way} <bdi>{partyName(settlement, view, payer === own ? payee : payer)}</bdi>
    </Fragment>
  ));
}

function Debts({ settlement, own }: Props) {
  const { view } = useNight();
  const { payments, balances, final, why_not_settle, banker, currency } = settlement;
  const mine = payments.filter(({ payer, payee }) => own === payer || own === payee);
  const hasMovedOn = useMovedOn();
  const open = mine.filter((each) => each.entry === null && !hasMovedOn(each));
  const owed = open.filter(({ payer }) => payer === own);
  const due = open.filter(({ payee }) => payee === own);
  const inClub = mine.some(hasMovedOn);
  const you = final ? "You" : "As it stands, you";
  const balance = balances.find(({ player }) => player === own)?.balance ?? 0;
  const noWinnerYet = view.tournament && !final && banker === null;
  if ((noWinnerYet || (why_not_settle && mine.length === 0)) && balance !== 0) {
    return (
      <>
        {you} {balance < 0 ? "owe" : "get"} <b>{money(Math.abs(balance), currency)}</b>.{" "}
        {balance < 0 ? "To" : "From"} whom is known{" "}
        {noWinnerYet ? "at the end" : "once all the chips add up"}.
      </>
    );
  }
  if (open.length === 0) {
    if (inClub) return "See the club for what you still owe or are owed.";
    return mine.length > 0 ? "You are settled up." : `${you} owe nothing, and are owed nothing.`;
  }
  return (
    <>
      {you} {owed.length > 0 && "owe "}
      <Sums {...{ settlement, own }} payments={owed} />
      {due.length > 0 && (owed.length > 0 ? ", and get " : "get ")}
      <Sums {...{ settlement, own }} payments={due} />.{inClub && " For the rest, see the club."}
    </>
  );
}

/** What this device's owner owes or is owed, and to whom. */
export function MyBalance({ className = "poker-my-balance" }: { className?: string }) {
  const { view } = useNight();
  const own = ownPlayer(view);
  // Real chips that are still in play have not been counted.
  const uncounted =
    !view.ended &&
    view.real_chips?.players.some(({ player, status }) => player === own && status === "playing");
  const settlement = useSettlement(!!ledgerLine(view, own) && !uncounted).value;
  if (!settlement || own === undefined) return null;
  return (
    <p className={className} role="status">
      <span>
        <Debts {...{ settlement, own }} />
      </span>
    </p>
  );
}
