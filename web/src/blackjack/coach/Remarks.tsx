import { CircleCheck, TriangleAlert } from "lucide-react";
import { AdviceDetail } from "../../lab/AdviceDetail.tsx";
import { classes } from "../../ui";
import type { Hint } from "./useHint.ts";
import type { Verdict } from "./useVerdict.ts";

/** What the coach thinks of a choice, and of the hand to be played now. */
export function Remarks({ hint, verdict }: { hint: Hint; verdict?: Verdict }) {
  const advising = hint.state === "given" || hint.state === "waiting";
  const worthSaying = verdict && (verdict.chosen.mistake || !advising);
  return (
    <>
      {hint.state === "given" && <AdviceDetail advice={hint.advice} />}
      {hint.state === "waiting" && (
        <p className="coach-aside">
          {hint.slow
            ? "Warming up, which takes a moment the first time. Play on: every hand is still reviewed."
            : "Working it out…"}
        </p>
      )}
      {hint.state === "failed" && <p className="coach-aside">{hint.reason}</p>}
      {worthSaying && <VerdictNote verdict={verdict} brief={advising} />}
    </>
  );
}

function VerdictNote({ verdict, brief }: { verdict: Verdict; brief: boolean }) {
  const { situation, chosen, why } = verdict;
  const Icon = chosen.mistake ? TriangleAlert : CircleCheck;
  return (
    <div className={classes("coach-verdict", chosen.mistake && "coach-mistake")}>
      <Icon size={17} aria-hidden />
      <div>
        <b>{situation}</b>
        <p>{chosen.verdict}</p>
        {chosen.mistake && !brief && <p className="coach-why">{why}</p>}
      </div>
    </div>
  );
}
