const open: HTMLElement[] = [];
let returnTo: HTMLElement | undefined;

export const isTopModal = (layer: HTMLElement | null) => open.at(-1) === layer;
export const anyModalOpen = () => open.length > 0;

// Not <dialog>.showModal(): that would also silence the toasts and the live region.
function shutOutThePage() {
  const top = open.at(-1);
  for (const child of document.body.children) {
    const shut = top !== undefined && child !== top && !child.hasAttribute("data-above-dialogs");
    child.toggleAttribute("inert", shut);
  }
  document.body.style.overflow = top ? "hidden" : "";
}

/** Makes a child of <body> the only part of the page in reach. Returns the way to undo that. */
export function holdModal(layer: HTMLElement, opener: Element | null): () => void {
  open.push(layer);
  shutOutThePage();
  return () => {
    open.splice(open.indexOf(layer), 1);
    shutOutThePage();
    // A dialog that replaced another has lost its opener, and hands back to that one's.
    if (opener instanceof HTMLElement && opener.isConnected) returnTo = opener;
    returnTo?.focus();
  };
}

const TABBABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** Wraps Tab round from the panel's last control to its first, and back. */
export function keepTabWithin(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = [...panel.querySelectorAll<HTMLElement>(TABBABLE)].filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled") && !stop.closest("[hidden]"),
  );
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  const here = document.activeElement;
  if (here === from || (event.shiftKey && here === panel)) {
    event.preventDefault();
    to?.focus();
  }
}
