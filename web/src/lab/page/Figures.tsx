import type { ReactNode } from "react";
import { classes, toneOf } from "../../ui";

interface FigureProps {
  label: string;
  note?: ReactNode;
  /** Colours the figure as a gain or a loss, by its sign. */
  tone?: number;
  children: ReactNode;
}

export function Figures({ children }: { children: ReactNode }) {
  return <dl className="figures">{children}</dl>;
}

export function Figure({ label, note, tone, children }: FigureProps) {
  return (
    <div>
      <dt>{label}</dt>
      <dd className={classes("amount", toneOf(tone))}>{children}</dd>
      {note && <dd className="figure-note">{note}</dd>}
    </div>
  );
}
