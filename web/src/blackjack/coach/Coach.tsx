import { GraduationCap, Lightbulb } from "lucide-react";
import { useState } from "react";
import { BasicPlay } from "../../lab/advice/AdviceDetail";
import type { View } from "../../net/types";
import { Button, classes, Dialog, useShortcuts } from "../../ui";
import { CoachMenu } from "./CoachMenu";
import { CoachSettings } from "./CoachSettings";
import { CountQuiz, ShownCount, useQuiz } from "./Count";
import { useCoachMode, useCountMode } from "./preferences";
import { Remarks } from "./Remarks";
import { StripSummary } from "./StripSummary";
import { useHint } from "./useHint";
import { useVerdict } from "./useVerdict";
import "./Coach.css";
import "./Strip.css";

interface CoachProps {
  /** The view whose cards have landed. */
  view: View<"blackjack">;
  /** A strip of one fixed height instead of a panel. */
  strip: boolean;
}

const RESTING = { off: "Off", hint: "Hints on your turn", always: "Advice on your turn" };

export function Coach({ view, strip }: CoachProps) {
  const [mode] = useCoachMode();
  const [count] = useCountMode();
  const hint = useHint(view, mode);
  const verdict = useVerdict(mode !== "off");
  const quiz = useQuiz(view);
  const [opened, setOpened] = useState(false);
  const { shoe } = view;
  const ask = "ask" in hint && hint.ask;
  useShortcuts({ c: ask });

  const asking = count === "quizzed" && quiz.due && !quiz.checked;
  const hintButton = ask && (
    <Button size="small" icon={Lightbulb} shortcut="c" onClick={ask}>
      Hint
    </Button>
  );
  const body = (
    <div className="coach-body">
      {strip && hint.state === "given" && <BasicPlay advice={hint.advice} />}
      <Remarks hint={hint} verdict={verdict} brief={asking && !strip} />
      {count === "shown" && <ShownCount shoe={shoe} />}
      {count === "quizzed" && <CountQuiz shoe={shoe} quiz={quiz} />}
    </div>
  );
  const menu = <CoachMenu rules={view.settings.rules} />;

  if (!strip) {
    return (
      <section className={classes("coach", mode === "off" && "coach-off")} aria-label="Coach">
        <div className="coach-head">
          <GraduationCap size={20} aria-hidden />
          <p>
            {hint.state === "given" ? <BasicPlay advice={hint.advice} /> : <b>Coach</b>}{" "}
            {!ask && (
              <small>{hint.state === "given" ? hint.advice.situation : RESTING[mode]}</small>
            )}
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
      {count === "shown" && <ShownCount shoe={shoe} />}
      {asking && (
        <Button size="small" onClick={open}>
          Count?
        </Button>
      )}
      {hintButton || (!asking && hint.state === "idle" && menu)}
      <Dialog
        open={opened}
        title={hint.state === "given" ? hint.advice.situation : "Coach"}
        onClose={() => setOpened(false)}
      >
        <div className="coach-sheet">
          {body}
          <CoachSettings />
        </div>
      </Dialog>
    </section>
  );
}
