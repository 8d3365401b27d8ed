import { DeclaredLine } from "../../lab/strategy/DeclaredLine";
import { useRoom } from "../../net/room";
import { Segmented } from "../../ui";
import { COACH_MODES, COUNT_MODES, useCoachMode, useCountMode } from "./preferences";

const COACH_HINTS = {
  off: "No hints or comments. Your rounds still go into your review.",
  hint: "Ask when you want to. A mistake is pointed out, with what it cost.",
  always: "Shows what every action is worth, on each of your turns.",
};

const COUNT_HINTS = {
  off: "It is Hi-Lo, unless you say that you play another.",
  shown: "The running and true counts stay in sight.",
  quizzed: "Keep the count yourself, and check it between rounds.",
};

/** They take effect at once, and at every table. */
export function CoachSettings() {
  const [mode, setMode] = useCoachMode();
  const [count, setCount] = useCountMode();
  const { rules } = useRoom<"blackjack">().view.settings;
  return (
    <div className="stack">
      <Segmented
        label="Coach"
        options={COACH_MODES}
        hint={COACH_HINTS[mode]}
        value={mode}
        onChange={setMode}
      />
      <Segmented
        label="Count"
        options={COUNT_MODES}
        hint={COUNT_HINTS[count]}
        value={count}
        onChange={setCount}
      />
      <DeclaredLine rules={rules} />
    </div>
  );
}
