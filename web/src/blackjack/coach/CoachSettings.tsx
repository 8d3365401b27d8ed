import { Segmented } from "../../ui";
import { COACH_MODES, COUNT_MODES, useCoachMode, useCountMode } from "./preferences";

const COACH_HINTS = {
  off: "No hints or comments. Your rounds still go into your review.",
  hint: "Ask when you want to. A mistake is pointed out, with what it cost.",
  always: "Shows what every action is worth, on each of your turns.",
};

const COUNT_HINTS = {
  off: "Hi-Lo counts 2 to 6 as +1, and tens and aces as −1.",
  shown: "The running and true counts stay in sight.",
  quizzed: "Keep the count yourself, and check it between rounds.",
};

/** Preferences of this browser: they take effect at once, and at every table. */
export function CoachSettings() {
  const [mode, setMode] = useCoachMode();
  const [count, setCount] = useCountMode();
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
        label="Hi-Lo count"
        options={COUNT_MODES}
        hint={COUNT_HINTS[count]}
        value={count}
        onChange={setCount}
      />
    </div>
  );
}
