import { CircleCheck, TriangleAlert } from "lucide-react";
import { AdviceDetail } from "../../../lab/advice/AdviceDetail";
import { classes } from "../../../ui";
import type { Hint } from "./useHint";
import type { Verdict } from "./useVerdict";

interface RemarksProps {
  hint: Hint;
  verdict?: Verdict;
  /** Leaves out the reason for a verdict, to make room for something else. */
  brief: boolean;
}

/** What the coach thinks of a choice, and of the hand to be played or the bet to be made now. */
export function Remarks({ hint, verdict, brief }: RemarksProps) {
  const advising = hint.state === "given" || hint.state === "waiting";
  return (
    <>
      {hint.state === "given" && <AdviceDetail advice={hint.advice} />}
      {hint.state === "bet" && <p>{hint.advice.why}</p>}
      {hint.state === "waiting" && (
        <p className="coach-aside">
          {hint.slow
            ? "Warming up, which takes a moment the first time. Play on: every hand is still reviewed."
            : "Working it out…"}
        </p>
      )}
      {hint.state === "failed" && <p className="coach-aside">{hint.reason}</p>}
      {verdict && !advising && (
        <VerdictNote verdict={verdict} brief={brief || hint.state === "bet"} />
      )}
      {verdict?.mistake && advising && (
        <p className="coach-verdict coach-mistake">
          <TriangleAlert size={17} aria-hidden />
          Earlier. {verdict.headline}.
        </p>
      )}
    </>
  );
}

function VerdictNote({ verdict, brief }: { verdict: Verdict; brief: boolean }) {
  const { situation, mistake, sentence, why } = verdict;
  const Icon = mistake ? TriangleAlert : CircleCheck;
  return (
    <div className={classes("coach-verdict", mistake && "coach-mistake")}>
      <Icon size={17} aria-hidden />
      <div>
        <b>{situation}</b>
        <p>{sentence}</p>
        {mistake && !brief && <p className="coach-why">{why}</p>}
      </div>
    </div>
  );
}
