import { ArrowRight, Check, Square, SquareCheck } from "lucide-react";
import { Button } from "../../ui";
import { useMovedOn } from "../club/useGameClub";
import { money, type NightView, useNight } from "../night";
import { ownPlayer, type Payment, partyName, type SettlementProps } from "./settlement";
import "./money.css";

type Props = SettlementProps & { payment: Payment };

const isTicked = (payment: Payment) => payment.entry !== null;

/** Each name has a box of its own, so that right-to-left names cannot change sides. */
export function PayerAndPayee({ settlement, payment }: Props) {
  const { view } = useNight();
  return (
    <span className="poker-parties">
      <bdi>{partyName(settlement, view, payment.payer)}</bdi>{" "}
      <span className="sr-only">{isTicked(payment) ? "has paid" : "pays"}</span>
      <span className="poker-payee">
        <ArrowRight size="1em" aria-hidden />{" "}
        <bdi>{partyName(settlement, view, payment.payee)}</bdi>
      </span>
    </span>
  );
}

function Tick({ settlement, payment }: Props) {
  const { view, send } = useNight();
  const { payer, payee, amount, entry } = payment;
  const already_ticked = settlement.payments.filter(
    (each) =>
      isTicked(each) && each.payer === payer && each.payee === payee && each.amount === amount,
  ).length;
  const [from, to] = [payer, payee].map((player) => partyName(settlement, view, player));
  const toggle = () =>
    send(
      entry === null
        ? { type: "tick_payment", payer, payee, amount, already_ticked }
        : { type: "take_back_money", entry },
    );
  return (
    <Button
      variant="ghost"
      className="poker-tick"
      icon={entry === null ? Square : SquareCheck}
      // New words after a tick also keep a double tap from taking it back.
      aria-label={`${entry === null ? "Tick off" : "Untick"} ${from} to ${to}, ${money(amount, settlement.currency)}`}
      onClick={toggle}
    />
  );
}

/** Until someone is out of the game, their payment is only a forecast. */
function isDue(view: NightView, banker: number | null, { payer, payee }: Payment): boolean {
  if (view.ended) return true;
  const { tournament, seats } = view;
  if (!tournament) return [payer, payee].some((id) => !seats.some(({ player }) => player === id));
  const other = payer === banker ? payee : payer;
  return banker !== null && tournament.places.some(({ player }) => player === other);
}

export function Payments({ settlement }: SettlementProps) {
  const { view, watching } = useNight();
  const { payments, fewest, currency, why_not_settle, banker, round_to } = settlement;
  const own = ownPlayer(view);
  const hasMovedOn = useMovedOn();
  const notes = [
    why_not_settle,
    !why_not_settle && payments.length === 0 && "Nobody owes anything.",
    payments.some(hasMovedOn) &&
      "A payment marked “See the club” has been paid there, in whole or in part, or netted into a later game.",
    round_to > 1 && `Rounded to ${money(round_to, currency)}.`,
    !fewest &&
      !why_not_settle &&
      "These payments settle everyone. With so many players, fewer might do.",
  ].filter(Boolean);
  return (
    <>
      {payments.length > 0 && (
        <ul className="poker-payments" aria-label="Payments">
          {payments.map((payment) => {
            const { payer, payee, amount, entry } = payment;
            const alike = payments.filter((each) => each.payer === payer && each.payee === payee);
            const mine = own === payer || own === payee;
            const movedOn = hasMovedOn(payment);
            const mayTick =
              !watching &&
              !movedOn &&
              (mine || view.may_manage) &&
              (entry !== null || isDue(view, banker, payment));
            return (
              <li
                key={`${payer} ${payee} ${alike.indexOf(payment)}`}
                data-mine={mine || undefined}
                data-paid={entry !== null || undefined}
              >
                <PayerAndPayee {...{ settlement, payment }} />{" "}
                <span className="amount">{money(amount, currency)}</span>
                {movedOn && <span className="badge">See the club</span>}
                {mayTick ? (
                  <Tick {...{ settlement, payment }} />
                ) : (
                  entry !== null && <Check className="good" size="1.2em" aria-hidden />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {(notes.length > 0 || banker !== null) && (
        <p className="muted">
          {banker !== null && (
            <>
              The banker is <bdi>{partyName(settlement, view, banker)}</bdi>.{" "}
            </>
          )}
          {notes.join(" ")}
        </p>
      )}
    </>
  );
}
