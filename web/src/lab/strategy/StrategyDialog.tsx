import { useState } from "react";
import { useCourse } from "../../net/routes/school";
import { useToastedAttempt } from "../../net/useSubmission";
import { Answered, Button, Dialog, Loading, Refused, Segmented, Switch } from "../../ui";
import { useLabStrategy } from "../counting/strategy";
import { systemTitle } from "../counting/words";
import type { Rules } from "../rules/rules";
import { declare, inWords, type Strategy, useDeclared } from "./declared";
import { RampLine } from "./RampLine";
import "./strategy.css";

type Source = "basic" | "school" | "lab" | "kept";

const SOURCES = [
  { value: "basic", label: "Basic" },
  { value: "school", label: "The school's" },
  { value: "lab", label: "My lab's" },
] as const;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Which of the sources a declared strategy is. One from the lab is a copy, kept as it was. */
function sourceOf(declared: Strategy | null, taught?: Strategy): Source {
  if (!declared) return "basic";
  const ramp = declared.ramp && taught?.ramp;
  return same(declared, { ...taught, ramp }) ? "school" : "kept";
}

/** `rules` are those that the lab's indices are worked out for. */
export function StrategyDialog({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const declared = useDeclared();
  const course = useCourse();
  const [picked, pick] = useState<Source>();
  const [betsPicked, pickBets] = useState<boolean>();
  const { run, busy: saving } = useToastedAttempt();
  const now = declared.value?.strategy ?? null;
  const present = sourceOf(now, course.value?.strategy);
  const source = picked ?? present;
  const lab = useLabStrategy(rules, source === "lab");
  const chosen = { basic: null, school: course.value?.strategy, lab: lab.value, kept: now }[source];
  const bets = betsPicked ?? (source !== present || !!now?.ramp);
  const error = source === "lab" ? lab.error : course.error;

  function save() {
    if (chosen === undefined || !declared.value) return;
    run(() => declare(chosen && { ...chosen, ramp: bets ? chosen.ramp : null }).then(onClose));
  }

  const button = (
    <Button type="submit" variant="primary" busy={saving || chosen === undefined}>
      Grade me on this
    </Button>
  );
  return (
    <Dialog title="What I play" onClose={onClose} onSubmit={save} unsaved={false} actions={button}>
      <Answered answer={declared}>
        {() => (
          <div className="stack">
            <Segmented<Source>
              label="Strategy"
              hideLabel
              className="strategy-sources"
              options={
                present === "kept" ? [{ value: "kept", label: "As now" }, ...SOURCES] : SOURCES
              }
              value={source}
              onChange={pick}
            />
            {chosen === null && <p>Basic strategy for each table's rules, with any bet.</p>}
            {chosen === undefined &&
              (error ? <Refused reason={error} /> : <Loading label="Working it out" />)}
            {chosen && (
              <p>
                {source === "school"
                  ? "Hi-Lo, as the school teaches it"
                  : `From the lab, counting with ${systemTitle(chosen.count.system)}`}
                : {inWords(chosen)}.
              </p>
            )}
            {chosen?.ramp && (
              <>
                <RampLine ramp={chosen.ramp} />
                <Switch label="Grade my bets too" checked={bets} onChange={pickBets} />
              </>
            )}
            <p className="field-hint">
              The coach and your review go by this from now on, at every table. Rounds that you have
              played keep their grades.
            </p>
          </div>
        )}
      </Answered>
    </Dialog>
  );
}
