import { createPortal } from "react-dom";
import { place } from "./placement";

/** A bubble over its anchor. Screen readers get the same words as the anchor's description. */
export function Tooltip({ anchor, text }: { anchor: HTMLElement; text: string }) {
  return createPortal(
    <div
      className="tooltip"
      aria-hidden
      data-text={text}
      ref={(bubble) => {
        if (bubble) place(bubble, anchor, "above", "centre");
      }}
    />,
    document.body,
  );
}
