import { type KeyboardEvent, type ReactNode, useId } from "react";

import type { Option } from "./fields";
import "./Tabs.css";

/** Where an arrow, Home or End key moves within the tabs, or null for any other key. */
function tabAfter(key: string, at: number, length: number): number | null {
  if (key === "ArrowDown" || key === "ArrowRight") return (at + 1) % length;
  if (key === "ArrowUp" || key === "ArrowLeft") return (Math.max(at, 0) + length - 1) % length;
  if (key === "Home") return 0;
  return key === "End" ? length - 1 : null;
}

interface TabsProps<T> {
  label: string;
  tabs: readonly Option<NoInfer<T>>[];
  value: T;
  onChange: (value: T) => void;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<T extends string>({ label, tabs, value, onChange, children }: TabsProps<T>) {
  const id = useId();
  const at = tabs.findIndex((tab) => tab.value === value);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const next = tabAfter(event.key, at, tabs.length) ?? -1;
    const tab = tabs[next];
    if (!tab) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[next]?.focus();
    onChange(tab.value);
  }

  return (
    <div className="stack">
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === at}
            aria-controls={id}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div className="stack" role="tabpanel" id={id} aria-labelledby={`${id}-${at}`}>
        {children}
      </div>
    </div>
  );
}
