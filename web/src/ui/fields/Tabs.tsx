import { type KeyboardEvent, type ReactNode, useId } from "react";
import { rove } from "../roving";
import type { Option } from "./fields";
import "./Tabs.css";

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
    const next = rove(event.key, at, tabs.length) ?? -1;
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
