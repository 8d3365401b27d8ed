import { GraduationCap, Lightbulb } from "lucide-react";
import { useState } from "react";
import { AdvisedPlay } from "../../lab/advice/AdviceDetail";
import { useDeclared } from "../../lab/strategy/declared";
import { RampLine } from "../../lab/strategy/RampLine";
import { StrategyDialog } from "../../lab/strategy/StrategyDialog";
import type { View } from "../../net/types";
import { Button, classes, Dialog, useShortcuts } from "../../ui";
import { CoachMenu } from "./CoachMenu";
import { CoachSettings } from "./CoachSettings";
import { CountQuiz, ShownCount, useQuiz, useReading } from "./Count";
import { Remarks } from "./hints/Remarks";
import { StripSummary } from "./hints/StripSummary";
import { type Hint, useHint } from "./hints/useHint";
import { useVerdict } from "./hints/useVerdict";
import { useCoachMode, useCountMode } from "./preferences";
import { TestPanel, useShoeTest } from "./TestPanel";
import "./Coach.css";
import "./Strip.css";

interface CoachProps {
  /** The view whose cards have landed. */
  view: View<"blackjack">;
  /** A strip of one fixed height instead of a panel. */
  strip: boolean;
}

const RESTING = { off: "Off", hint: "Hints on your turn", always: "Advice on your turn" };

export function Coach(props: CoachProps) {
  const test = useShoeTest();
  const [declaring, setDeclaring] = useState(false);
  if (test.value) return <TestPanel {...props} test={test.value} />;
  return (
    <>
      <Adviser {...props} mayBeTest={test.loading} onDeclare={() => setDeclaring(true)} />
      {declaring && (
        <StrategyDialog rules={props.view.settings.rules} onClose={() => setDeclaring(false)} />
      )}
    </>
  );
}

function Advised({ hint }: { hint: Hint }) {
  if (hint.state === "given") return <AdvisedPlay advice={hint.advice} />;
  if (hint.state !== "bet") return <b>Coach</b>;
  return (
    <span className="advice-play">
      Your ramp: <b>{hint.advice.play}</b>
    </span>
  );
}

type AdviserProps = CoachProps & { mayBeTest: boolean; onDeclare: () => void };

function Adviser({ view, strip, mayBeTest, onDeclare }: AdviserProps) {
  const [mode] = useCoachMode();
  const [preferredCount] = useCountMode();
  const declared = useDeclared();
  const strategy = declared.value?.strategy ?? null;
  const ready = !mayBeTest && !declared.loading;
  const count = ready ? preferredCount : "off";
  const hint = useHint(view, ready ? mode : "off", strategy);
  const verdict = useVerdict(mode !== "off", strategy);
  const reading = useReading(view, strategy, count !== "off");
  const quiz = useQuiz(view, reading);
  const situation = "advice" in hint ? hint.advice.situation : undefined;
  const [opened, setOpened] = useState(false);
  const ask = "ask" in hint && hint.ask;
  useShortcuts({ c: ask });

  const asking = count === "quizzed" && quiz.due && !quiz.checked;
  const hintButton = ask && (
    <Button size="small" icon={Lightbulb} shortcut="c" onClick={ask}>
      Hint
    </Button>
  );
  const ramp = mode !== "off" && view.phase === "betting" && strategy?.ramp;
  const shownCount = count === "shown" && reading && <ShownCount reading={reading} />;
  const body = (
    <div className="coach-body">
      {strip && situation && <Advised hint={hint} />}
      <Remarks hint={hint} verdict={verdict} brief={asking && !strip} />
      {ramp && (strip || !(asking || verdict?.mistake)) && <RampLine ramp={ramp} />}
      {shownCount}
      {count === "quizzed" && reading && (
        <CountQuiz reading={reading} quiz={quiz} fresh={!view.shoe.dealt} />
      )}
    </div>
  );
  const menu = <CoachMenu rules={view.settings.rules} onDeclare={onDeclare} />;

  if (!strip) {
    return (
      <section className={classes("coach", mode === "off" && "coach-off")} aria-label="Coach">
        <div className="coach-head">
          <GraduationCap size={20} aria-hidden />
          <p>
            <Advised hint={hint} /> {!ask && <small>{situation ?? RESTING[mode]}</small>}
          </p>
          {hintButton}
          {menu}
        </div>
        {body}
      </section>
    );
  }

  const open = () => setOpened(true);
  return (
    <section className="coach coach-strip" aria-label="Coach">
      <StripSummary hint={hint} verdict={verdict} otherwise={RESTING[mode]} onOpen={open} />
      {shownCount}
      {asking && (
        <Button size="small" onClick={open}>
          Count?
        </Button>
      )}
      {!asking && (hintButton || (hint.state === "idle" && menu))}
      <Dialog open={opened} title={situation ?? "Coach"} onClose={() => setOpened(false)}>
        <div className="coach-sheet">
          {body}
          <CoachSettings />
        </div>
      </Dialog>
    </section>
  );
}
