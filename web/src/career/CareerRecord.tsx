import { Check, Lock } from "lucide-react";
import { useState } from "react";
import { CasinoSign } from "../casinos";
import { type Casino, useCasinos, useHouseEdge } from "../net/routes/casinos";
import type { Schema } from "../net/types";
import { Button, classes, Dialog, formatChips, formatMoney, formatPercent, toneOf } from "../ui";
import "./career.css";

type Career = Schema<"CareerView">;

function Figures({ career }: { career: Career }) {
  const { bankroll, best, winnings, rounds, comebacks } = career;
  const figures = [
    ["Highest", formatMoney(best), false],
    ["Winnings", formatMoney(winnings, { signed: true }), toneOf(winnings)],
    ["Rounds", formatChips(rounds), false],
    ...(comebacks ? [["Comebacks", formatChips(comebacks), false] as const] : []),
  ] as const;
  return (
    <dl className="career-figures">
      <div>
        <dt>Bankroll</dt>
        <dd className="amount">{formatMoney(bankroll)}</dd>
      </div>
      {figures.map(([name, figure, tone]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className={classes("amount", tone)}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Terms({ casino }: { casino: Casino }) {
  const edge = useHouseEdge(casino.rules);
  return (
    <p className="career-note career-terms">
      {casino.blurb}
      {edge.value && !edge.loading && ` House edge ${formatPercent(edge.value.house_edge_pct)}.`}
    </p>
  );
}

interface TableChoiceProps {
  table: Career["tables"][number];
  chosen: boolean;
  /** How far the bankroll has come towards it, for the one that opens next. */
  progress?: number;
  onChoose: () => void;
}

function TableChoice({ table, chosen, progress, onChoose }: TableChoiceProps) {
  const { name, min_bet, max_bet, open, opens_at } = table;
  return (
    <label data-chosen={chosen || undefined} data-locked={!open || undefined}>
      <input type="radio" name="limits" checked={chosen} disabled={!open} onChange={onChoose} />
      <b>{name}</b>
      <span>
        {open
          ? `${formatMoney(min_bet)} to ${formatMoney(max_bet)}`
          : `Opens at ${formatMoney(opens_at)}`}
      </span>
      {open ? chosen && <Check size={18} aria-hidden /> : <Lock size={16} aria-label="Not open" />}
      {progress !== undefined && <i style={{ width: `${100 * progress}%` }} />}
    </label>
  );
}

interface CareerRecordProps {
  career: Career;
  /** Left out for someone who only looks on. */
  onMove?: (casino: Casino["id"], minBet: number) => void;
  onClose: () => void;
}

/** How a career stands, and the casinos and tables that it can move to. */
export function CareerRecord({ career, onMove, onClose }: CareerRecordProps) {
  const casinos = useCasinos().value ?? [];
  const [casino, setCasino] = useState(career.casino);
  const [minBet, setMinBet] = useState(career.min_bet);
  const chosen = casinos.find(({ id }) => id === casino);
  const next = career.tables.find(({ open }) => !open);
  const staying = casino === career.casino && minBet === career.min_bet;
  const action =
    onMove && !staying ? (
      <Button
        variant="primary"
        disabledReason={career.tables.find(({ min_bet }) => min_bet === minBet)?.why_not_move}
        onClick={() => onMove(casino, minBet)}
      >
        {casino === career.casino
          ? `Move to the ${formatMoney(minBet)} table`
          : `Go to ${chosen?.name}`}
      </Button>
    ) : (
      <Button onClick={onClose}>Back to the table</Button>
    );
  return (
    <Dialog title="Career" className="career" onClose={onClose} actions={action}>
      <Figures career={career} />
      <fieldset className="career-casinos" aria-label="Casino">
        {casinos.map(({ id, name }) => (
          <label key={id} data-casino={id} data-chosen={id === casino || undefined}>
            <input
              type="radio"
              name="casino"
              aria-label={name}
              checked={id === casino}
              onChange={() => setCasino(id)}
            />
            <CasinoSign casino={id} />
            {id === casino && <Check size={18} strokeWidth={3} aria-hidden />}
          </label>
        ))}
      </fieldset>
      {chosen && <Terms casino={chosen} />}
      <fieldset className="career-tables" aria-label="Table">
        {career.tables.map((table) => (
          <TableChoice
            key={table.min_bet}
            table={table}
            chosen={table.min_bet === minBet}
            progress={table === next ? career.bankroll / table.opens_at : undefined}
            onChoose={() => setMinBet(table.min_bet)}
          />
        ))}
      </fieldset>
    </Dialog>
  );
}
