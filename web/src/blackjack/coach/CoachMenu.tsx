import { ChartLine, Dumbbell, Grid3x3, NotebookPen, SlidersHorizontal } from "lucide-react";
import { useLocation } from "wouter";
import { type Rules, visitWith } from "../../lab/rules/rules";
import { Menu } from "../../ui";
import { COACH_MODES, COUNT_MODES, useCoachMode, useCountMode } from "./preferences";

export function CoachMenu({ rules, onDeclare }: { rules: Rules; onDeclare: () => void }) {
  const [mode, setMode] = useCoachMode();
  const [count, setCount] = useCountMode();
  const [, navigate] = useLocation();
  const study = (path: string) => () => navigate(visitWith(rules, path));
  const items = [
    ...COACH_MODES.map(({ value, label }) => ({
      label: value === "off" ? "Coach off" : label,
      checked: value === mode,
      onSelect: () => setMode(value),
    })),
    ...COUNT_MODES.filter(({ value }) => value !== "off").map(({ value }, index) => ({
      label: value === "shown" ? "Show the count" : "Quiz me on the count",
      checked: value === count,
      startsGroup: index === 0,
      onSelect: () => setCount(value === count ? "off" : value),
    })),
    { label: "What I play", icon: NotebookPen, onSelect: onDeclare },
    {
      label: "Review my play",
      icon: ChartLine,
      startsGroup: true,
      onSelect: () => navigate("/review"),
    },
    { label: "Chart for this table", icon: Grid3x3, onSelect: study("/lab/chart") },
    { label: "Drills", icon: Dumbbell, onSelect: study("/drills") },
  ];
  return <Menu label="Coach options" icon={SlidersHorizontal} items={items} />;
}
