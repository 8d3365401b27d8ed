import { TriangleAlert } from "lucide-react";
import type { Schema } from "../../net/types";
import { classes, formatPercent, toneOf } from "../../ui";
import { signed } from "../advice/plays";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";

const RARE_PCT = 0.1;

export function CountTable({ counts }: { counts: Schema<"CountResult">[] }) {
  const common = counts.filter(({ frequency_pct }) => frequency_pct >= RARE_PCT);
  const tallest = Math.max(...common.map(({ frequency_pct }) => frequency_pct));
  const notes = [
    "How often a round began at it, and your edge on one hand, with its standard error.",
    common.some(({ played, too_few }) => played && too_few) &&
      "A triangle marks too few rounds to tell.",
    common.length < counts.length && "The rarest counts are left out.",
  ];
  return (
    <Section title="Each count" note={notes.filter(Boolean).join(" ")}>
      <table className="data-table simulator-counts" aria-label="Results by count">
        <thead>
          <tr>
            <th scope="col">Count</th>
            <th scope="col" colSpan={2}>
              Rounds
            </th>
            <th scope="col" colSpan={2} className="number">
              Your edge
            </th>
          </tr>
        </thead>
        <tbody>
          {common.map((each) => (
            <tr key={each.count}>
              <th scope="row">{signed(each.count)}</th>
              <td className="number">{formatPercent(each.frequency_pct, 1)}</td>
              <td>
                <ShareBar pct={(100 * each.frequency_pct) / tallest} />
              </td>
              <Edge {...each} />
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Edge({ played, edge_pct, standard_error_pct, too_few }: Schema<"CountResult">) {
  if (!played) {
    return (
      <td colSpan={2} className="number muted">
        Sat out
      </td>
    );
  }
  return (
    <>
      <td className={classes("number", too_few ? "muted" : toneOf(edge_pct))}>
        {formatPercent(edge_pct, 2, { signed: true })}
      </td>
      <td className="number muted">
        {too_few && <TriangleAlert size={13} role="img" aria-label="too few rounds" />} ±{" "}
        {standard_error_pct.toFixed(2)}
      </td>
    </>
  );
}
