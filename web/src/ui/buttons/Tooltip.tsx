import { useEffect } from "react";
import { createPortal } from "react-dom";
import { useAnchored } from "./useAnchored";

interface TooltipProps {
  anchor: HTMLElement;
  text: string;
  onDismiss: () => void;
}

/** A bubble over its anchor. Screen readers get the same words as the anchor's description. */
export function Tooltip({ anchor, text, onDismiss }: TooltipProps) {
  const { refs, floatingStyles } = useAnchored(anchor, "top");
  useEffect(() => {
    const causes = ["wheel", "touchstart", "keydown"];
    for (const cause of causes)
      addEventListener(cause, onDismiss, { passive: true, capture: true });
    return () => {
      for (const cause of causes) removeEventListener(cause, onDismiss, { capture: true });
    };
  }, [onDismiss]);

  return createPortal(
    <div
      className="tooltip"
      aria-hidden
      data-text={text}
      ref={refs.setFloating}
      style={floatingStyles}
    />,
    document.body,
  );
}
