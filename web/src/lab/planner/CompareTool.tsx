import { X } from "lucide-react";
import { useLocation } from "wouter";
import { useHouseEdge } from "../../net/routes/casinos";
import {
  Button,
  classes,
  formatMoney,
  formatPercent,
  IconButton,
  Loading,
  Refused,
  SelectField,
  toneOf,
  useStored,
} from "../../ui";
import { StrategyNote } from "../counting/StrategyNote";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { chooseGame, type Game, useGames } from "../rules/games";
import type { Studied } from "../rules/StudiedRules";
import { WithSimulator } from "../simulator/WithSimulator";
import { useStakes } from "./stakes";
import { type Plan, usePlan } from "./usePlan";
import { hourly, n0, risk, score, VERDICTS, wholeDollars } from "./words";
import "./compare.css";

const MOST_GAMES = 6;
const FIRST_GAMES = ["6d-h17", "2d-h17", "6d-6to5"];

export function CompareTool({ rules, casinos }: Studied) {
  const { games, current, loading } = useGames(rules, casinos);
  const [stored, store] = useStored<string[] | null>("lab.compared.1", null);
  const [stakes] = useStakes();
  const unsaved: Game[] = current ? [] : [{ id: "own", name: "My own rules", rules }];
  const all = [...unsaved, ...games];
  const own = all.filter((game) => game.saved || game.id === "own").map(({ id }) => id);
  const ids = stored ?? [...own, ...FIRST_GAMES].slice(0, Math.max(3, own.length));
  const shown = ids.flatMap((id) => all.filter((game) => game.id === id)).slice(0, MOST_GAMES);
  const others = all.filter((game) => !shown.includes(game));
  const show = (next: Game[]) => store(next.map(({ id }) => id));
  const full = shown.length >= MOST_GAMES;
  if (loading) return <Loading />;
  const note = (
    <>
      <StrategyNote /> Each gets its best ramp for your plan's {formatMoney(stakes.bankroll)} and{" "}
      {stakes.risk_pct}% risk.
    </>
  );
  return (
    <WithSimulator command="compare">
      {(most) => (
        <Section title="Compare games" note={note}>
          <ul className="compared" aria-label="Games">
            {shown.map((game) => (
              <Compared
                key={game.id}
                {...{ game, most }}
                onRemove={() => show(shown.filter((each) => each !== game))}
              />
            ))}
          </ul>
          <SelectField<string>
            label="Add a game"
            className="compare-add"
            hint={full ? "Take one away first." : "To add your own, set its rules and save it."}
            disabled={full}
            options={[
              { value: "", label: "Choose…" },
              ...others.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value=""
            onChange={(id) => show([...shown, ...others.filter((game) => game.id === id)])}
          />
        </Section>
      )}
    </WithSimulator>
  );
}

function spreadOf({ ramp }: Plan): string {
  const bets = ramp.steps.map(({ bet }) => bet);
  return [...new Set([Math.min(...bets), Math.max(...bets)])]
    .map((bet) => formatMoney(bet))
    .join("–");
}

const ROWS: [string, (plan: Plan) => string][] = [
  ["Bets", spreadOf],
  ["Standard deviation", (plan) => wholeDollars(plan.sd_per_hour)],
  ["Trip risk", (plan) => risk(plan.trip_risk_pct)],
  ["Lifetime risk", (plan) => risk(plan.lifetime_risk_pct)],
  ["N0", n0],
  ["SCORE", score],
];

function Compared({ game, most, onRemove }: { game: Game; most: number; onRemove: () => void }) {
  const [, navigate] = useLocation();
  const [stakes] = useStakes(game);
  const { value: plan, error, retry, donePct } = usePlan(game.rules, stakes, most);
  const edge = useHouseEdge(game.rules).value?.house_edge_pct;
  const verdict = plan && VERDICTS[plan.verdict];

  function open() {
    navigate("/lab/plan");
    chooseGame(game);
  }

  return (
    <li aria-label={game.name} aria-busy={donePct < 100 && !error}>
      <div className="compared-name">
        <h3>{game.name}</h3>
        <IconButton icon={X} label={`Take away ${game.name}`} onClick={onRemove} />
      </div>
      {error ? (
        <Refused reason={error} onRetry={retry} />
      ) : (
        <div className="compared-win">
          <b data-tone={verdict?.tone}>{verdict?.name ?? "Waiting…"}</b>
          <span className={classes("amount", toneOf(plan?.win_per_hour))}>
            {plan ? hourly(plan.win_per_hour) : "…"}
          </span>
          <small>an hour {plan && `± ${formatMoney(plan.win_per_hour_error)}`}</small>
          <ShareBar pct={donePct} />
        </div>
      )}
      <dl>
        <div>
          <dt>House edge</dt>
          <dd>{edge === undefined ? "…" : formatPercent(edge)}</dd>
        </div>
        {ROWS.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{plan ? figure(plan) : "…"}</dd>
          </div>
        ))}
      </dl>
      <Button size="small" aria-label={`Plan ${game.name}`} onClick={open}>
        Plan
      </Button>
    </li>
  );
}
