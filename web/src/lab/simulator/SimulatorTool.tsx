import { Play, PowerOff, Square } from "lucide-react";
import type { FormEvent } from "react";
import { api, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { Button, formatChips, formatPercent, Notice, Refused } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { ShareBar } from "../page/ShareBar";
import { type Rules, rulesKey } from "../rules/rules";
import { useSlow } from "../useSlow";
import { PlanFields } from "./PlanFields";
import { questionOf } from "./plan";
import { Results } from "./Results";
import type { Progress, Simulation } from "./useSimulation";
import "./simulator.css";

interface SimulatorProps {
  rules: Rules;
  simulation: Simulation;
}

export function SimulatorTool(props: SimulatorProps) {
  const limits = useAnswer(["lab limits"], () => dataOf(api.GET("/api/analysis/limits")));
  return (
    <LabAnswer answer={limits}>
      {({ max_simulation_rounds: most }) =>
        most ? (
          <Simulator most={most} {...props} />
        ) : (
          <div className="panel">
            <Notice icon={PowerOff} title="This server runs no simulations">
              Whoever runs it has switched them off. On your own computer,{" "}
              <code>feltside simulate</code> does the same with no limit.
            </Notice>
          </div>
        )
      }
    </LabAnswer>
  );
}

function Simulator({ rules, simulation, most }: SimulatorProps & { most: number }) {
  const { plan, setPlan, run, start, cancel } = simulation;
  const question = questionOf(plan, rules, most);
  const running = run.state === "running";

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!running && typeof question !== "string") start(question);
  }

  return (
    <>
      <Section title="Simulate" note="Basic strategy, dealt down to the cut card.">
        <form className="stack" noValidate onSubmit={submit}>
          <PlanFields plan={plan} most={most} onChange={setPlan} />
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
