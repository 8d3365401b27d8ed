import { ChevronRight } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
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
  const whole = useRef<HTMLDivElement>(null);
  // At the foot of a sheet it would unfold out of sight.
  function toggle() {
    flushSync(() => setOpen(!open));
    whole.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div className="poker-more" ref={whole}>
      <Button variant="ghost" icon={ChevronRight} aria-expanded={open} onClick={toggle}>
        {label}
      </Button>
      {open && children}
    </div>
  );
}
