import { ChevronUp, CircleCheck, GraduationCap, Lightbulb, TriangleAlert } from "lucide-react";
import { worth } from "../../lab/advice/AdviceDetail";
import { ACTION_NAMES } from "../../lab/advice/plays";
import type { Hint } from "./useHint";
import { costOf, type Verdict } from "./useVerdict";

interface StripSummaryProps {
  hint: Hint;
  verdict?: Verdict;
  /** What to say when the coach has nothing to. */
  otherwise: string;
  onOpen: () => void;
}

function summarise({ hint, verdict, otherwise }: StripSummaryProps) {
  const mistake = verdict?.chosen.mistake ? verdict : undefined;
  if (hint.state === "given") {
    const { basic, best, options } = hint.advice;
    // The best two fit on a line. The sheet has them all.
    const values = options.slice(0, 2).map((option) => (
      <span key={option.action}>
        {ACTION_NAMES[option.action]} {worth(option)}{" "}
      </span>
    ));
    const [book, here] = [ACTION_NAMES[basic], ACTION_NAMES[best]];
    return {
      icon: Lightbulb,
      tone: "coach-gold",
      title: best === basic ? `Play: ${book}` : `${here} here; usually ${book}`,
      detail: mistake ? `Earlier, ${costOf(mistake)}` : values,
    };
  }
  if (hint.state === "waiting") {
    return { icon: GraduationCap, title: "Coach", detail: hint.slow ? "Warming up: play on" : "…" };
  }
  if (hint.state === "failed")
    return { icon: GraduationCap, title: "No hint", detail: hint.reason };
  if (mistake) {
    return { icon: TriangleAlert, tone: "bad", title: costOf(mistake), detail: mistake.situation };
  }
  if (verdict) {
    const title = `${ACTION_NAMES[verdict.chosen.action]} was right`;
    return { icon: CircleCheck, tone: "good", title, detail: verdict.situation };
  }
  return {
    icon: GraduationCap,
    title: "Coach",
    detail: hint.state === "offered" ? "Your turn" : otherwise,
  };
}

/** The coach in two short lines. Tapping them opens the rest. */
export function StripSummary(props: StripSummaryProps) {
  const { icon: Icon, tone, title, detail } = summarise(props);
  return (
    <button type="button" className="coach-summary" aria-haspopup="dialog" onClick={props.onOpen}>
      <Icon size={20} className={tone} aria-hidden />
      <span>
        <b className={tone}>{title}</b> <small>{detail}</small>
      </span>
      <ChevronUp size={16} aria-hidden />
    </button>
  );
}
