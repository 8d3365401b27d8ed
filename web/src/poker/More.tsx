import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../ui";
import "./more.css";

interface Props {
  label: string;
  /** Something inside is already in use, so it starts unfolded. */
  inUse?: boolean;
  children: ReactNode;
}

/** What most nights do without, folded away until it is asked for. */
export function More({ label, inUse = false, children }: Props) {
  const [open, setOpen] = useState(inUse);
  return (
    <div className="poker-more">
      <Button
        variant="ghost"
        icon={ChevronRight}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
      </Button>
      {open && children}
    </div>
  );
}
