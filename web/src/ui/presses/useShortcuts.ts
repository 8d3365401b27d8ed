import { useEffect, useEffectEvent } from "react";
import { anyModalOpen } from "../overlays/modal";
import { TAKES_TEXT } from "./controls";

/** Keys as `KeyboardEvent.key` names them, letters in lower case. A false handler is off. */
export type Shortcuts = Record<string, (() => void) | false | null | undefined>;

const TAKES_PRESS = "button, a[href], summary, input";

function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const presses = key === "Enter" || key === " ";
  return !!target.closest(TAKES_TEXT) || (presses && !!target.closest(TAKES_PRESS));
}

/** Single-key shortcuts, paused in text fields, menus and dialogs. */
export function useShortcuts(shortcuts: Shortcuts, enabled = true): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.defaultPrevented || anyModalOpen() || belongsToFocus(event)) return;
    const act = shortcuts[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    if (!enabled) return;
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [enabled]);
}
