import { RotateCcw } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button, classes, formatChips, Loading, Refused, toneOf } from "../../ui";
import { StrategyNote } from "../counting/StrategyNote";
import { useChoices } from "../counting/strategy";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { useGames } from "../rules/games";
import { rulesKey } from "../rules/rules";
import type { Studied } from "../rules/StudiedRules";
import { WithSimulator } from "../simulator/WithSimulator";
import { useSlow } from "../useSlow";
import { PlanActions } from "./PlanActions";
import { LikelyBankrolls, PlanFigures } from "./PlanFigures";
import { RampTable } from "./RampTable";
import { StakesForm } from "./StakesForm";
import { useStakes } from "./stakes";
import { type Plan, usePlan } from "./usePlan";
import { hourly, risk, VERDICTS } from "./words";
import "./planner.css";

export function PlannerTool(studied: Studied) {
  return (
    <WithSimulator command="plan">{(most) => <Planner most={most} {...studied} />}</WithSimulator>
  );
}

function Planner({ rules, casinos, most }: Studied & { most: number }) {
  const { current: game } = useGames(rules, casinos);
  const [stakes, changeStakes] = useStakes(game);
  const [{ bets }, choose] = useChoices();
  const planning = usePlan(rules, stakes, most, bets);
  const { value, error, retry, current, donePct, strategy } = planning;
  // The last plan stays on the page, dimmed, so that typing a stake never makes the page jump.
  const [{ value: plan, stakes: planned }, keep] = useState(planning);
  if (value && value !== plan) keep(planning);
  const slow = useSlow(!plan && !error, 6000);

  const remember = useEffectEvent((shown: Plan) =>
    choose({ ramp: shown.ramp, bankroll: stakes.bankroll, plannedFor: rulesKey(rules) }),
  );
  useEffect(() => {
    if (value && current) remember(value);
  }, [value, current]);

  const useBest = bets && (
    <Button size="small" icon={RotateCcw} onClick={() => choose({ bets: null })}>
      Best ramp
    </Button>
  );
  return (
    <>
      <Section title="Plan a trip" note={<StrategyNote rules={rules} />}>
        <StakesForm stakes={stakes} onChange={changeStakes} />
      </Section>
      {error && <Refused reason={error} onRetry={retry} />}
      {!plan && error && useBest}
      {!plan && !error && (
        <Loading
          label={
            slow
              ? "Waiting for the simulator, which is warming up or busy."
              : "Dealing the first shoes"
          }
        />
      )}
      {plan && (
        <div
          className={classes("stack study-answer", !current && "study-stale")}
          aria-busy={!current}
        >
          {!error && <Verdict {...{ plan, current, donePct }} />}
          <div className="plan-answer">
            <Section
              title="Your ramp"
              note={
                bets
                  ? "This is the ramp that you typed."
                  : "The bet at each count. Type over one to see what it changes."
              }
              action={useBest}
            >
              <RampTable
                plan={plan}
                stakes={stakes}
                own={bets}
                onChange={(own) => choose({ bets: own })}
              />
              <p className="ramp-outcome">
                <span>
                  <b className={classes(toneOf(plan.win_per_hour))}>{hourly(plan.win_per_hour)}</b>{" "}
                  an hour
                </span>
                <span>
                  <b>{risk(plan.lifetime_risk_pct)}</b> lifetime risk
                </span>
              </p>
            </Section>
            {strategy && (
              <PlanActions
                game={game?.name}
                strategy={{ ...strategy, ramp: plan.ramp }}
                stakes={planned}
                outdated={
                  !current &&
                  (error ? "There is no plan for these terms." : "The new plan is on its way.")
                }
                rules={rules}
              />
            )}
            <PlanFigures plan={plan} stakes={planned} />
          </div>
          <LikelyBankrolls plan={plan} />
        </div>
      )}
    </>
  );
}

function Verdict({ plan, current, donePct }: { plan: Plan; current: boolean; donePct: number }) {
  const { name, tone } = VERDICTS[plan.verdict];
  const done = donePct >= 100;
  return (
    <section className="study-felt plan-verdict" data-tone={tone} aria-label="Verdict">
      <h2>{name}</h2>
      <div>
        <p aria-live={done ? "polite" : "off"}>{plan.summary}</p>
        <small>
          {current
            ? `From ${formatChips(plan.rounds)} rounds${done ? "." : ", and sharpening…"}`
            : "That was before your change. The new plan is on its way…"}
        </small>
      </div>
      {!done && <ShareBar pct={donePct} />}
    </section>
  );
}
