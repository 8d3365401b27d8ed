import { classes, formatChips, toneOf } from "../../ui";
import type { SettlementProps } from "../money/settlement";
import { type Currency, money, ordinal, useNight } from "../night";
import "./records.css";

export function Result({ amount, currency }: { amount: number; currency: Currency }) {
  return <span className={classes("amount", toneOf(amount))}>{money(amount, currency, true)}</span>;
}

export function Results({ settlement: { lines, currency, why_not_settle } }: SettlementProps) {
  const { view } = useNight();
  const cut = view.tournament?.league_cut ?? 0;
  const playing = view.real_chips?.players.some(({ status }) => status === "playing");
  // Everyone's result then depends on how the difference is put right.
  const countIsOff = !!why_not_settle && !playing;
  const sum = (column: "paid_in" | "paid_out" | "result") =>
    lines.reduce((total, line) => total + line[column], 0);
  return (
    <table className="data-table poker-results" aria-label="Results">
      <thead>
        <tr>
          <th>Player</th>
          <th className="number">In</th>
          <th className="number">
            {view.tournament ? (view.tournament.bounty ? "Won" : "Prize") : "Out"}
          </th>
          <th className="number">Result</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ player, name, chips, paid_in, paid_out, result }) => {
          const place = view.tournament?.places.find((each) => each.player === player)?.place;
          const status = view.real_chips?.players.find((each) => each.player === player)?.status;
          const left =
            (status === "cashed_out" && !view.ended) ||
            view.away.some((each) => each.player === player);
          // Nobody knows what real chips are in front of someone until they are counted.
          const uncounted = status === "playing" && !view.ended;
          const held =
            !view.in_money && !(status && view.tournament) && `${formatChips(chips)} chips`;
          const counted = view.in_money ? chips : null;
          const out = countIsOff ? counted : paid_out;
          // "Out" then differs from what they counted.
          const shared = view.real_chips?.count?.sharing && counted !== null && counted !== out;
          const standing = uncounted
            ? ["still playing"]
            : [held, shared && `counted ${money(counted, currency)}`, left && "cashed out"];
          return (
            <tr key={player}>
              <th>
                <bdi>{name}</bdi>{" "}
                <small>
                  {place ? `${ordinal(place)} place` : standing.filter(Boolean).join(", ")}
                </small>
              </th>
              <td className="number">{money(paid_in, currency)}</td>
              <td className="number">{uncounted || out === null ? "–" : money(out, currency)}</td>
              <td className="number">
                {uncounted || countIsOff ? "–" : <Result amount={result} currency={currency} />}
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        {cut > 0 && (
          <tr>
            <th>The league's fund</th>
            <td />
            <td className="number">{money(cut, currency)}</td>
            <td className="number">{money(cut, currency, true)}</td>
          </tr>
        )}
        <tr>
          <th>Total</th>
          <td className="number">{money(sum("paid_in"), currency)}</td>
          <td className="number">
            {why_not_settle ? "–" : money(sum("paid_out") + cut, currency)}
          </td>
          <td className="number">{why_not_settle ? "–" : money(sum("result") + cut, currency)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
