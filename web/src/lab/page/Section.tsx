import { type ReactNode, useId } from "react";
import { classes } from "../../ui";

interface SectionProps {
  title: string;
  note?: ReactNode;
  /** A control beside the title. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, note, action, className, children }: SectionProps) {
  const id = useId();
  return (
    <section className={classes("panel stack", className)} aria-labelledby={id}>
      <div className="study-heading">
        <h2 id={id}>{title}</h2>
        {action}
        {note && <p>{note}</p>}
      </div>
      {children}
    </section>
  );
}
