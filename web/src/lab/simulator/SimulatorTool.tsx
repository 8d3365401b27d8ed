import { Play, Square } from "lucide-react";
import type { FormEvent } from "react";
import { Button, formatChips, formatPercent, Refused } from "../../ui";
import { useChoices, useCount, useLabStrategy } from "../counting/strategy";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { type Rules, rulesKey } from "../rules/rules";
import { useSlow } from "../useSlow";
import { PlanFields } from "./PlanFields";
import { questionOf } from "./plan";
import { Results } from "./Results";
import type { Progress, Simulation } from "./useSimulation";
import { WithSimulator } from "./WithSimulator";
import "./simulator.css";

interface SimulatorProps {
  rules: Rules;
  simulation: Simulation;
}

export function SimulatorTool(props: SimulatorProps) {
  return (
    <WithSimulator command="simulate">
      {(most) => <Simulator most={most} {...props} />}
    </WithSimulator>
  );
}

function Simulator({ rules, simulation, most }: SimulatorProps & { most: number }) {
  const { setPlan, run, start, cancel } = simulation;
  const [count] = useCount();
  const [{ ramp, bankroll }] = useChoices();
  const plan = { dollars: bankroll / 100 || null, ...simulation.plan };
  const chosen = useLabStrategy(rules, plan.indices);
  const strategy = plan.indices ? chosen.value : { count, indices: [], ramp };
  const question = strategy
    ? questionOf(plan, rules, strategy, most)
    : (chosen.error ?? "The indices are still being worked out.");
  const running = run.state === "running";

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!running && typeof question !== "string") start(question);
  }

  return (
    <>
      <Section title="Simulate" note="Round after round, dealt down to the cut card.">
        <form className="stack" noValidate onSubmit={submit}>
          <PlanFields
            rules={rules}
            plan={plan}
            most={most}
            onChange={(change) => setPlan({ ...simulation.plan, ...change })}
          />
          <div className="simulator-run">
            <Button
              type="submit"
              variant={running ? "secondary" : "primary"}
              icon={running ? Square : Play}
              disabledReason={!running && typeof question === "string" && question}
              onClick={(event) => {
                if (!running) return;
                event.preventDefault();
                cancel();
              }}
            >
              {running ? "Cancel" : "Run"}
            </Button>
            {running && <Meter progress={run.progress} />}
            {run.state === "cancelled" && (
              <p role="status">Cancelled after {soFar(run.progress)}.</p>
            )}
          </div>
        </form>
        {run.state === "failed" && <Refused reason={run.reason} />}
      </Section>
      {run.state === "done" && (
        <Results {...run} outdated={rulesKey(run.question.rules) !== rulesKey(rules)} />
      )}
    </>
  );
}

function soFar({ rounds, of, house_edge_pct, standard_error_pct }: Progress): string {
  const edge = `${formatPercent(house_edge_pct, 3)} ± ${formatPercent(standard_error_pct, 3)}`;
  return `${formatChips(rounds)} of ${formatChips(of)} rounds${rounds ? `: edge ${edge}` : ""}`;
}

function Meter({ progress }: { progress: Progress }) {
  const pct = (100 * progress.rounds) / progress.of;
  const slow = useSlow(progress.rounds === 0, 2500);
  return (
    <div role="progressbar" aria-label="Rounds played" aria-valuenow={Math.floor(pct)}>
      <ShareBar pct={pct} />
      <p>{slow ? "Waiting for the simulator, which is warming up or busy." : soFar(progress)}</p>
    </div>
  );
}
