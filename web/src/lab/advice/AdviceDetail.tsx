import { Sparkles } from "lucide-react";
import type { Schema } from "../../net/types";
import { formatMoney } from "../../ui";
import { ACTION_NAMES } from "./plays";
import { ValueBars } from "./ValueBars";
import "./AdviceDetail.css";

/** Always with its cents, so that a column of them lines up. */
export function worth({ cents }: Schema<"ActionAdvice">): string {
  return formatMoney(cents, { signed: true }) + (cents % 100 ? "" : ".00");
}

export function AdvisedPlay({ advice }: { advice: Schema<"Advice"> }) {
  return (
    <span className="advice-play">
      {advice.index ? "Your index" : "Basic strategy"}: <b>{ACTION_NAMES[advice.play]}</b>
    </span>
  );
}

/** The reason for the advised play, and what every action is worth. */
export function AdviceDetail({ advice }: { advice: Schema<"Advice"> }) {
  const values = advice.options.map((option) => ({ ...option, text: worth(option) }));
  return (
    <div className="advice">
      <p>{advice.why}</p>
      <ValueBars label="What each action wins on average" values={values} best={advice.best} />
      {advice.deviation && (
        <p className="advice-deviation">
          <Sparkles size={16} aria-hidden />
          {advice.deviation}
        </p>
      )}
      {advice.caveat && <p className="muted">{advice.caveat}</p>}
    </div>
  );
}
