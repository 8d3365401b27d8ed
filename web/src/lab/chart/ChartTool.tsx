import { Printer } from "lucide-react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Button } from "../../ui";
import { ACTION_NAMES } from "../advice/plays";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { rankName } from "../ranks";
import { useGames } from "../rules/games";
import type { Studied } from "../rules/StudiedRules";
import "./chart.css";
import "./print.css";

type Chart = Schema<"StrategyChart">;
type Cell = Schema<"ChartCell">;

/** One letter of the code stands for each play that it shows. */
function inWords({ code, plays }: Cell): string {
  const shown = [...plays.slice(0, code.length - 1), ...plays.slice(-1)];
  const [first, ...fallbacks] = shown.map((play) => ACTION_NAMES[play]);
  return [first, ...fallbacks.map((name) => name.toLowerCase())].join(", or else ");
}

export function ChartTool({ rules, casinos }: Studied) {
  const answer = useAnswer(["chart", rules], () =>
    dataOf(api.POST("/api/analysis/chart", { body: { rules } })),
  );
  const { current } = useGames(rules, casinos);
  const print = (
    <Button icon={Printer} busy={answer.loading} onClick={() => window.print()}>
      Print
    </Button>
  );
  return (
    <LabAnswer answer={answer}>
      {(chart) => {
        const note = `${current && !answer.loading ? `${current.name}: ` : ""}${chart.title}.`;
        return (
          <Section title="Basic strategy" note={note} action={print} className="strategy">
            <div className="strategy-tables">
              <Table name="Hard totals" upcards={chart.upcards} rows={chart.hard} />
              <Table name="Soft totals" upcards={chart.upcards} rows={chart.soft} />
              <Table name="Pairs" upcards={chart.upcards} rows={chart.pairs} pairs />
              {chart.charlie.flatMap(({ cards, hard, soft }) =>
                Object.entries({ Hard: hard, Soft: soft })
                  .filter(([, rows]) => rows.length)
                  .map(([kind, rows]) => {
                    const name = `${kind}, with ${cards} cards`;
                    return <Table key={name} name={name} upcards={chart.upcards} rows={rows} />;
                  }),
              )}
              <Legend chart={chart} />
            </div>
          </Section>
        );
      }}
    </LabAnswer>
  );
}

interface TableProps {
  name: string;
  upcards: string[];
  rows: Schema<"ChartRow">[];
  pairs?: boolean;
}

function Table({ name, upcards, rows, pairs }: TableProps) {
  return (
    <table className="strategy-table">
      <caption>
        {name} <small>against the dealer's upcard</small>
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span className="sr-only">Your hand</span>
          </th>
          {upcards.map((upcard) => (
            <th key={upcard} scope="col">
              {rankName(upcard)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ hand, cells }) => (
          <tr key={hand}>
            <th scope="row">{pairs ? `${rankName(hand)},${rankName(hand)}` : hand}</th>
            {cells.map((cell, column) => (
              <td key={upcards[column]} data-play={cell.plays[0]} title={inWords(cell)}>
                {cell.code}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Legend({ chart }: { chart: Chart }) {
  const cells = [...chart.hard, ...chart.soft, ...chart.pairs].flatMap((row) => row.cells);
  const order = Object.keys(ACTION_NAMES);
  const place = (cell: Cell) => order.indexOf(cell.plays[0] ?? "");
  const kinds = [...new Map(cells.map((cell) => [cell.code, cell])).values()].sort(
    (a, b) => place(a) - place(b) || a.code.localeCompare(b.code),
  );
  return (
    <dl className="strategy-legend">
      {kinds.map((cell) => (
        <div key={cell.code}>
          <dt data-play={cell.plays[0]}>{cell.code}</dt>
          <dd>{inWords(cell)}</dd>
        </div>
      ))}
    </dl>
  );
}
