/**
 * A control never arrives under a finger. This sees every tap, click and key before the page
 * does, and drops those that cannot have been meant for the control they would reach:
 *
 * - A repeat, in the same place or of the same key, reaches only a control that was already there,
 *   offering the same. Fold, Fold, Fold counts three times; Fold, Fold never starts the next hand.
 * - A repeat too quick to be deliberate does not answer the next decision.
 * - A first press does not reach a control that came too lately to have been seen.
 */
import {
  allControls,
  arrivedAt,
  controlOf,
  decisionOf,
  offerOf,
  TAKES_TEXT,
  watchArrivals,
} from "./controls";

const REPEAT_MS = 600;
const DOUBLE_TAP_MS = 200;
const TIME_TO_SEE_MS = 350;
/** How far apart, in pixels, a finger lands when it means the same place. */
const WOBBLE = 32;

type Point = { x: number; y: number };
type Aim = Point | { key: string };

interface Offer {
  offer: string;
  decision: ReturnType<typeof decisionOf>;
}

/** The latest press, and what was on offer around the latest that counted. */
let last: { aim: Aim; at: number; offers: Map<Element, Offer> } | undefined;

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** The point of a box, just inside its edge, that is nearest to this one. */
const nearest = (box: DOMRect, { x, y }: Point): Point => ({
  x: Math.max(box.left + 4, Math.min(x, box.right - 4)),
  y: Math.max(box.top + 4, Math.min(y, box.bottom - 4)),
});

function sameAim(one: Aim, other: Aim): boolean {
  if ("key" in one) return "key" in other && one.key === other.key;
  return "x" in other && distance(one, other) <= WOBBLE;
}

/** Near enough for the next tap to reach, and not covered. */
function isBeside(control: Element, point: Point): boolean {
  const edge = nearest(control.getBoundingClientRect(), point);
  if (distance(edge, point) > WOBBLE) return false;
  const top = document.elementFromPoint(edge.x, edge.y);
  return top !== null && controlOf(top) === control;
}

function offersAround(control: Element, aim: Aim): Map<Element, Offer> {
  const neighbours = "key" in aim ? [] : allControls().filter((each) => isBeside(each, aim));
  return new Map(
    [control, ...neighbours].map((each) => [
      each,
      { offer: offerOf(each), decision: decisionOf(each) },
    ]),
  );
}

function isMeant(control: Element, aim: Aim, at: number): boolean {
  if (!last || at - last.at > REPEAT_MS) return at - arrivedAt(control) >= TIME_TO_SEE_MS;
  // A hand that has just moved on to another place or key is following its own plan.
  if (!sameAim(aim, last.aim)) return true;
  const before = last.offers.get(control);
  if (before?.offer !== offerOf(control)) return false;
  return before.decision === decisionOf(control) || at - last.at >= DOUBLE_TAP_MS;
}

function judge(event: Event, control: Element, aim: Aim, meant: boolean): void {
  // A dropped press keeps the run going: a drumming finger has to stop before it reaches anything.
  const offers = meant ? offersAround(control, aim) : (last?.offers ?? new Map());
  last = { aim, at: event.timeStamp, offers };
  if (meant) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onMouse(event: MouseEvent): void {
  // A click with no count comes from a key or a screen reader.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const control = controlOf(event.target);
  const aim = { x: event.clientX, y: event.clientY };
  const meant = isMeant(control, aim, event.timeStamp);
  if (event.type === "click") judge(event, control, aim, meant);
  // Going down would already move the focus, or open a list.
  else if (!meant) event.preventDefault();
}

/** The focused control for Enter and Space, or else the button that shows the key. */
function controlFor(key: string, focused: Element): Element | undefined {
  const controls = allControls();
  if ((key === "enter" || key === " ") && controls.includes(focused)) {
    return key === " " && focused.matches(TAKES_TEXT) ? undefined : focused;
  }
  if (focused.closest(TAKES_TEXT)) return undefined;
  return controls.find((each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === key);
}

function onKey(event: KeyboardEvent): void {
  // A browser that fills in a form sends key events with no key.
  if (!event.key || event.ctrlKey || event.metaKey || event.altKey) return;
  const aim = { key: event.key.toLowerCase() };
  const control = controlFor(aim.key, document.activeElement ?? document.body);
  const meant = !control || isMeant(control, aim, event.timeStamp);
  judge(event, control ?? document.head, aim, meant);
}

export function guardPresses(): void {
  watchArrivals();
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
  addEventListener("keydown", onKey, true);
}
