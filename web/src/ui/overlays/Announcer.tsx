import { createPortal } from "react-dom";
import { createStore } from "../store";

// A screen reader speaks each added line in turn, so a burst of cards is heard whole.
const LINES_KEPT = 12;

const lines = createStore<{ id: number; text: string }[]>([]);
let lastId = 0;

/** Says something to screen readers only. */
export function announce(text: string): void {
  lines.set([...lines.get(), { id: ++lastId, text }].slice(-LINES_KEPT));
}

export function Announcer() {
  return createPortal(
    <div className="sr-only" role="log" aria-label="Announcements" aria-live="polite">
      {lines.useValue().map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>,
    document.body,
  );
}
