const MARGIN = 8;

/** Puts a fixed element above or below its anchor, inside the window. */
export function place(
  floating: HTMLElement,
  anchor: HTMLElement,
  side: "above" | "below",
  align: "centre" | "end",
): void {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = floating;
  const above = box.top - height - MARGIN;
  const below = box.bottom + MARGIN;
  const fitsAbove = above >= MARGIN;
  const fitsBelow = below + height <= innerHeight - MARGIN;
  const top = fitsAbove && (side === "above" || !fitsBelow) ? above : below;
  const left = align === "end" ? box.right - width : box.left + (box.width - width) / 2;
  const within = (at: number, room: number) => Math.max(MARGIN, Math.min(at, room - MARGIN));
  floating.style.top = `${within(top, innerHeight - height)}px`;
  floating.style.left = `${within(left, innerWidth - width)}px`;
}
