import { useStored } from "../../ui";

export const COACH_MODES = [
  { value: "off", label: "Off" },
  { value: "hint", label: "Hint on request" },
  { value: "always", label: "Always on" },
] as const;

export const COUNT_MODES = [
  { value: "off", label: "Off" },
  { value: "shown", label: "Show" },
  { value: "quizzed", label: "Quiz me" },
] as const;

export type CoachMode = (typeof COACH_MODES)[number]["value"];
export type CountMode = (typeof COUNT_MODES)[number]["value"];

export const useCoachMode = () => useStored<CoachMode>("coach", "hint");
export const useCountMode = () => useStored<CountMode>("count", "off");
