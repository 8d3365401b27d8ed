import { Sparkles } from "lucide-react";
import type { Schema } from "../net/types.ts";
import { formatMoney } from "../ui";
import { ACTION_NAMES } from "./plays.ts";
import { ValueBars } from "./ValueBars.tsx";
import "./AdviceDetail.css";

export function worth(option: Schema<"ActionAdvice">): string {
  return formatMoney(option.cents, { signed: true });
}

/** The play by the book, the reason for it, and what every action is worth. */
export function AdviceDetail({ advice }: { advice: Schema<"Advice"> }) {
  const values = advice.options.map((option) => ({ ...option, text: worth(option) }));
  return (
    <div className="advice">
      <p className="advice-play">
        Basic strategy: <b>{ACTION_NAMES[advice.basic]}</b>
      </p>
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
