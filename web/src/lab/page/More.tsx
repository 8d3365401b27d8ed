import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface MoreProps {
  title: string;
  /** What is set inside, for when it is closed. */
  note?: string;
  children: ReactNode;
}

/** Options that most people never need, one tap away. */
export function More({ title, note, children }: MoreProps) {
  return (
    <details className="study-more">
      <summary>
        <ChevronDown size={18} aria-hidden />
        <span>
          {title} {note && <small>{note}</small>}
        </span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
