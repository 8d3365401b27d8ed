import { CircleAlert, CircleCheck, Info } from "lucide-react";
import { createPortal } from "react-dom";
import { createStore } from "../store";
import "./Toasts.css";

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert };
const MOST_AT_ONCE = 3;

interface Toast {
  id: number;
  text: string;
  tone: keyof typeof ICONS;
}

const toasts = createStore<Toast[]>([]);
let lastId = 0;

export const readingTime = (text: string): number => 2500 + text.length * 50;

/** Shows a line for long enough to read it. Screen readers hear it too. */
export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const id = ++lastId;
  const others = toasts.get().filter((shown) => shown.text !== text);
  toasts.set([...others, { id, text, tone }].slice(-MOST_AT_ONCE));
  const remove = () => toasts.set(toasts.get().filter((shown) => shown.id !== id));
  setTimeout(remove, readingTime(text));
}

export function Toasts() {
  return createPortal(
    <div className="toasts" aria-live="polite">
      {toasts.useValue().map(({ id, text, tone }) => {
        const Icon = ICONS[tone];
        return (
          <div key={id} className={`toast toast-${tone}`}>
            <Icon size={18} aria-hidden />
            {text}
          </div>
        );
      })}
    </div>,
    document.body,
  );
}
