import { ArrowRight, Download } from "lucide-react";
import { api, dataOf, reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Button, CopyButton, classes, download, formatChips, toast, toneOf } from "../../ui";
import { type Currency, money, ordinal, useNight } from "../night";
import "./records.css";

type Props = { settlement: Schema<"Settlement"> };

export function useSettlement() {
  const { view, code, asMember } = useNight();
  const key = ["settlement", code, view.ledger, view.currency, view.ended];
  return useAnswer(key, () => dataOf(api.GET("/api/rooms/{code}/holdem/settlement", asMember)));
}

export function Result({ amount, currency }: { amount: number; currency: Currency }) {
  return <span className={classes("amount", toneOf(amount))}>{money(amount, currency, true)}</span>;
}

export function Results({ settlement: { lines, currency } }: Props) {
  const { view } = useNight();
  const sum = (column: "paid_in" | "paid_out" | "result") =>
    lines.reduce((total, line) => total + line[column], 0);
  return (
    <table className="data-table poker-results" aria-label="Results">
      <thead>
        <tr>
          <th>Player</th>
          <th className="number">In</th>
          <th className="number">{view.tournament ? "Prize" : "Out"}</th>
          <th className="number">Result</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ player, name, chips, paid_in, paid_out, result }) => {
          const place = view.tournament?.places.find((each) => each.player === player)?.place;
          const left = view.away.some((each) => each.player === player);
          return (
            <tr key={player}>
              <th>
                <bdi>{name}</bdi>{" "}
                <small>
                  {place ? `${ordinal(place)} place` : `${formatChips(chips)} chips`}
                  {left && !place && ", cashed out"}
                </small>
              </th>
              <td className="number">{money(paid_in, currency)}</td>
              <td className="number">{money(paid_out, currency)}</td>
              <td className="number">
                <Result amount={result} currency={currency} />
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th>Total</th>
          <td className="number">{money(sum("paid_in"), currency)}</td>
          <td className="number">{money(sum("paid_out"), currency)}</td>
          <td className="number">{money(sum("result"), currency)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

export function Payments({ settlement: { payments, fewest, lines, currency } }: Props) {
  const { view } = useNight();
  const nameOf = (id: number) => lines.find(({ player }) => player === id)?.name;
  if (payments.length === 0) return <p className="muted">Nobody owes anything.</p>;
  return (
    <>
      <ul className="poker-payments" aria-label="Payments">
        {payments.map(({ payer, payee, amount }) => (
          <li
            key={`${payer} ${payee}`}
            data-mine={view.my_player === payer || view.my_player === payee || undefined}
          >
            <span className="poker-grow">
              <bdi>{nameOf(payer)}</bdi> <span className="sr-only">pays</span>
              <ArrowRight size="1em" aria-hidden /> <bdi>{nameOf(payee)}</bdi>
            </span>{" "}
            <span className="amount">{money(amount, currency)}</span>
          </li>
        ))}
      </ul>
      {!fewest && (
        <p className="muted">
          These payments settle everyone. With so many players, fewer might do.
        </p>
      )}
    </>
  );
}

export function LedgerExport({ settlement }: Props) {
  const { code, asMember } = useNight();
  async function save() {
    try {
      const file = await dataOf(
        api.GET("/api/rooms/{code}/holdem/ledger.csv", { ...asMember, parseAs: "arrayBuffer" }),
      );
      // Excel needs the byte-order mark, which `text()` would drop.
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(file);
      download(`poker-night-${code}.csv`, text, "text/csv");
    } catch (error) {
      toast(reasonOf(error), "error");
    }
  }
  return (
    <div className="poker-extras">
      <CopyButton text={settlement.text}>Copy as text</CopyButton>
      <Button icon={Download} onClick={save}>
        Download CSV
      </Button>
    </div>
  );
}
