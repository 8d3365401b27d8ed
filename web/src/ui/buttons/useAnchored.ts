import { autoUpdate, flip, offset, type Placement, shift, useFloating } from "@floating-ui/react";

const MARGIN = 8;

/** Keeps an open menu or tooltip beside its anchor, and inside the window. */
export function useAnchored(anchor: HTMLElement, placement: Placement) {
  return useFloating({
    open: true,
    elements: { reference: anchor },
    placement,
    strategy: "fixed",
    middleware: [
      offset(MARGIN),
      flip({ padding: MARGIN, crossAxis: false, flipAlignment: false }),
      // On a short screen, where neither side has room, it covers its anchor.
      shift({ padding: MARGIN, crossAxis: true }),
    ],
    whileElementsMounted: autoUpdate,
  });
}
