import { ChevronUp, CircleCheck, GraduationCap, Lightbulb, TriangleAlert } from "lucide-react";
import { worth } from "../../../lab/advice/AdviceDetail";
import { ACTION_NAMES } from "../../../lab/advice/plays";
import type { Hint } from "./useHint";
import type { Verdict } from "./useVerdict";

interface StripSummaryProps {
  hint: Hint;
  verdict?: Verdict;
  /** What to say when the coach has nothing to. */
  otherwise: string;
  onOpen: () => void;
}

function summarise({ hint, verdict, otherwise }: StripSummaryProps) {
  const mistake = verdict?.mistake ? verdict : undefined;
  if (hint.state === "given") {
    const { play, options } = hint.advice;
    // The best two fit on a line. The sheet has them all.
    const values = options.slice(0, 2).map((option) => (
      <span key={option.action}>
        {ACTION_NAMES[option.action]} {worth(option)}{" "}
      </span>
    ));
    return {
      icon: Lightbulb,
      tone: "coach-gold",
      title: `Play: ${ACTION_NAMES[play]}`,
      detail: mistake ? `Earlier. ${mistake.headline}` : values,
    };
  }
  if (hint.state === "bet") {
    const detail = mistake ? `Earlier. ${mistake.headline}` : hint.advice.situation;
    return { icon: Lightbulb, tone: "coach-gold", title: hint.advice.play, detail };
  }
  if (hint.state === "waiting") {
    return { icon: GraduationCap, title: "Coach", detail: hint.slow ? "Warming up: play on" : "…" };
  }
  if (hint.state === "failed")
    return { icon: GraduationCap, title: "No hint", detail: hint.reason };
  if (mistake) {
    return { icon: TriangleAlert, tone: "bad", title: mistake.headline, detail: mistake.situation };
  }
  if (verdict) {
    return { icon: CircleCheck, tone: "good", title: verdict.headline, detail: verdict.situation };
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
