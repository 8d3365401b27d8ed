// Runs in the page, for layout.py.
async ({ parts, within, ignore, scrolls }) => {
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=menuitem], [role=tab]";
  const SLACK = 1;

  // Two frames let a resize reach the components that watch their own size.
  const frame = () => new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await frame();
  await frame();
  const brief = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < 3000);
  await Promise.allSettled(brief.map((animation) => animation.finished));

  const root = document.querySelector(within);
  if (!root) throw new Error(`Nothing matches ${within}`);

  const isForScreenReaders = (element) =>
    !!element &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isForScreenReaders(element.parentElement));
  const shows = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !isForScreenReaders(element) &&
    !(ignore && element.closest(ignore));
  const hasArea = ({ box }) => box.width > SLACK && box.height > SLACK;
  const nameOf = (element) => {
    const words = element.getAttribute("aria-label") ?? element.textContent.trim().slice(0, 30);
    return `${element.classList[0] ?? element.localName} "${words}"`;
  };
  const find = (selector) =>
    [...root.querySelectorAll(selector)]
      .filter(shows)
      .map((element) => ({ element, name: nameOf(element), box: element.getBoundingClientRect() }))
      .filter(hasArea);

  function findTexts() {
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || !shows(element)) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
      // A line's box stands a little above and below its letters.
      const air = size / 4;
      const box = { left, right, top: top + air, bottom: bottom - air, width, height };
      found.push({ element, name: nameOf(element), box, size, isText: true });
    }
    return found.filter(hasArea);
  }

  function scaleOf(element) {
    if (element instanceof SVGGraphicsElement) {
      const { a, b } = element.getScreenCTM();
      return Math.hypot(a, b);
    }
    let scale = 1;
    for (let outer = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      const { a, b } = new DOMMatrix(style.transform);
      scale *= Math.hypot(a, b) * (Number.parseFloat(style.scale) || 1);
    }
    return scale;
  }

  /** How much of a thing its ancestors' overflow leaves, and whether they hid any for good. */
  function clip({ element, box, isText }) {
    let { left, right, top, bottom } = box;
    let cut = false;
    let scrolled = false;
    let position = isText ? "static" : getComputedStyle(element).position;
    let outer = isText ? element : element.parentElement;
    for (; outer !== document.body && position !== "fixed"; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (position === "absolute" && style.position === "static") continue;
      position = style.position;
      const edge = outer.getBoundingClientRect();
      if (style.overflowX !== "visible") {
        // An ellipsis says that text was shortened on purpose, so long as some of it is left.
        const shortened = isText && style.textOverflow === "ellipsis" && edge.width > 24;
        cut ||= !shortened && (left < edge.left - SLACK || right > edge.right + SLACK);
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      }
      if (style.overflowY !== "visible") {
        scrolled ||= scrolls && /auto|scroll/.test(style.overflowY);
        cut ||= !scrolled && (top < edge.top - SLACK || bottom > edge.bottom + SLACK);
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
    }
    return { left, right, top, bottom, cut };
  }

  function isOffScreen({ left, right, top, bottom }) {
    if (right <= left || bottom <= top) return false;
    const [first, last] = scrolls
      ? [-scrollY, document.documentElement.scrollHeight - scrollY]
      : [0, innerHeight];
    return left < -SLACK || right > innerWidth + SLACK || top < first - SLACK || bottom > last + SLACK;
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const solid = find(parts ? `${parts}, ${CONTROLS}` : CONTROLS);
  const cards = find(".card");
  const texts = findTexts();
  const everything = [...solid, ...cards, ...texts];
  for (const thing of everything) thing.seen = clip(thing);

  const overlaps = solid.flatMap((one, index) =>
    solid
      .slice(index + 1)
      .filter((other) => !one.element.contains(other.element) && meet(one.seen, other.seen))
      .map((other) => `${one.name} / ${other.name}`),
  );

  // A label is part of its field's target, and a link in a sentence is as tall as the sentence.
  const side = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height);
  };
  const targets = find(CONTROLS).filter(({ element }) => getComputedStyle(element).display !== "inline");
  const targetSize = ({ element }) => Math.max(...[element, ...(element.labels ?? [])].map(side));

  const smallest = (things, sizeOf) =>
    things
      .map((thing) => ({ pixels: sizeOf(thing), name: thing.name }))
      .sort((a, b) => a.pixels - b.pixels)[0] ?? null;
  const names = (things) => [...new Set(things.map(({ name }) => name))];

  return {
    overlaps,
    off_screen: names(everything.filter(({ seen }) => isOffScreen(seen))),
    cut_off: names(everything.filter(({ seen }) => seen.cut)),
    card: smallest(cards, ({ element }) => element.offsetWidth * scaleOf(element)),
    text: smallest(texts, ({ size }) => size),
    target: smallest(targets, targetSize),
  };
}
