import { useCallback, useMemo, useSyncExternalStore } from "react";

const PREFIX = "feltside.";

// Holds what localStorage would not take (blocked, or full) for as long as the page lives.
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

function readText(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function decode<T>(text: string | null): T | undefined {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function orElse<T>(stored: T | undefined, fallback: T): T {
  if (stored === undefined) return fallback;
  const sameKind = fallback === null || (stored !== null && typeof stored === typeof fallback);
  return sameKind ? stored : fallback;
}

export function readStored<T>(key: string, fallback: T): T {
  return orElse(decode<T>(readText(key)), fallback);
}

export function writeStored(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** A preference of this browser, shared by every component and tab that names its key. */
export function useStored<T>(key: string, fallback: T): [T, (value: T) => void] {
  const text = useSyncExternalStore(subscribe, () => readText(key));
  const stored = useMemo(() => decode<T>(text), [text]);
  const store = useCallback((value: T) => writeStored(key, value), [key]);
  return [orElse(stored, fallback), store];
}
