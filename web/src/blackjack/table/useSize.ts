import { type RefObject, useLayoutEffect, useState } from "react";
import type { Size } from "./geometry";

/** An element's size before any transform. Until it can be measured, the window's. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: innerWidth, height: innerHeight });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured || typeof ResizeObserver === "undefined") return;
    const measure = () => setSize({ width: measured.offsetWidth, height: measured.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
