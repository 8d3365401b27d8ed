import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";

/** The dialogs and menus that are open, the topmost first. */
const open: { dismiss: () => void }[] = [];
let returnTo: HTMLElement | undefined;

export const anyModalOpen = () => open.length > 0;

/**
 * Gives Back something to leave other than the page. The entry stays when a dialog closes in any
 * other way, since `history.back()` is slow enough to undo a navigation that follows it.
 */
function catchBack(): void {
  if (open.length === 0 || history.state?.dialog === "over") return;
  history.replaceState({ dialog: "under" }, "");
  history.pushState({ dialog: "over" }, "");
}

addEventListener("popstate", () => {
  if (history.state?.dialog !== "under") return;
  history.replaceState(null, "");
  if (!open[0]) return history.back();
  open[0].dismiss();
  setTimeout(catchBack);
});

/** Counts a dialog or a menu as open, and dismisses it for Escape and Back while it is the topmost. */
export function useDismissal(onDismiss: () => void): void {
  const dismiss = useEffectEvent(onDismiss);
  useLayoutEffect(() => {
    const modal = { dismiss: () => dismiss() };
    const onKey = (event: KeyboardEvent) => {
      if (open[0] !== modal || event.defaultPrevented) return;
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      if (event.key !== "Escape") return;
      event.preventDefault();
      dismiss();
    };
    open.unshift(modal);
    catchBack();
    addEventListener("keydown", onKey);
    return () => {
      open.splice(open.indexOf(modal), 1);
      removeEventListener("keydown", onKey);
    };
  }, []);
}

/**
 * When a dialog closes, its opener gets the focus. Floating UI's `returnFocus` cannot do that here: it
 * mistakes an `autoFocus` field for the opener, and can run while the page is still out of reach.
 */
export function useModal(onDismiss: () => void): void {
  const [opener] = useState(document.activeElement);
  useDismissal(onDismiss);
  useEffect(
    () => () => {
      // A dialog that replaced another has lost its opener, and hands back to that one's.
      if (opener instanceof HTMLElement && opener.isConnected) returnTo = opener;
      queueMicrotask(() => document.activeElement === document.body && returnTo?.focus());
    },
    [opener],
  );
}
