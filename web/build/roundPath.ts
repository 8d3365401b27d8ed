/** What each number of a path command is: a coordinate, a radius or angle, or a flag. */
const ARGUMENTS: Record<string, string> = {
  m: "xy",
  l: "xy",
  t: "xy",
  h: "x",
  v: "y",
  c: "xyxyxy",
  s: "xyxy",
  q: "xyxy",
  a: "rrrffxy",
};

/**
 * Rewrites an SVG path in whole relative units. Points are rounded where they lie on the page,
 * so that errors do not add up along the path.
 */
export function roundPath(path: string): string {
  let pen = { x: 0, y: 0 };
  let start = pen;
  let written = "";
  for (const [, letter = "", text = ""] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    let command = letter.toLowerCase();
    const relative = command === letter;
    const kinds = ARGUMENTS[command];
    if (!kinds) {
      written += "z";
      pen = start;
      continue;
    }
    const numbers = (text.match(/-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?/g) ?? []).map(Number);
    while (numbers.length > 0) {
      const next = { ...pen };
      const rounded = numbers.splice(0, kinds.length).map((number, index) => {
        const axis = kinds[index];
        if (axis !== "x" && axis !== "y") return Math.round(number * 10) / 10;
        next[axis] = relative ? pen[axis] + number : number;
        return Math.round(next[axis]) - Math.round(pen[axis]);
      });
      written += command + rounded.join(" ").replaceAll(" -", "-");
      pen = next;
      if (command === "m") [start, command] = [pen, "l"];
    }
  }
  return written;
}
