/** What counts as a control, what it offers, and since when. */

const CONTROLS =
  "button, a[href], summary, input, select, textarea, [role=button], [role=tab], [role=radio]";

const STATES = ["aria-disabled", "aria-pressed"];

export const TAKES_TEXT =
  "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=menu]";

export const allControls = (): Element[] => [...document.querySelectorAll(CONTROLS)];

/** The control that a press on this element works. Failing that, the element: a backdrop, say. */
export const controlOf = (element: Element): Element =>
  element.closest(CONTROLS) ?? element.closest("label")?.control ?? element;

/** Figures are left out, so that a running clock or a counting stack stays the same control. */
export function offerOf(control: Element): string {
  const words = control.getAttribute("aria-label") ?? control.textContent ?? "";
  const states = STATES.map((state) => control.getAttribute(state));
  return `${words.replace(/[\d\s.,:]/g, "")} ${states}`;
}

/** A game marks its controls with `data-decision`, which changes when they ask something new. */
export const decisionOf = (control: Element): string | null | undefined =>
  control.closest("[data-decision]")?.getAttribute("data-decision");

const arrivals = new WeakMap<Element, { state: string; at: number }>();

/** When a control appeared or last changed, by the clock that dates events. */
export const arrivedAt = (control: Element): number => arrivals.get(control)?.at ?? -Infinity;

export function watchArrivals(): void {
  new MutationObserver(() => {
    const at = new UIEvent("arrival").timeStamp;
    for (const control of allControls()) {
      const state = `${offerOf(control)} ${decisionOf(control)}`;
      if (arrivals.get(control)?.state !== state) arrivals.set(control, { state, at });
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: [...STATES, "aria-label", "data-decision"],
  });
}
