import "./money.css";

/** As chips are made, where the web's colour of that name would glare. */
const CLAYS: Record<string, string> = {
  white: "#ece6d6",
  red: "#c2272b",
  blue: "#2260b8",
  green: "#1b8a4a",
  black: "#1f2026",
  purple: "#67369e",
  yellow: "#e2b021",
  orange: "#d1631c",
  pink: "#dd8aa6",
};

/** A real chip, painted from its colour's name. Decoration: print the name beside it. */
export function Paint({ colour }: { colour: string }) {
  const name = colour.toLowerCase().replace(/[^a-z]/g, "");
  const clay = new Map(Object.entries(CLAYS)).get(name) ?? name;
  const backgroundColor = CSS.supports("color", clay) ? clay : undefined;
  return <i className="poker-paint" aria-hidden style={{ backgroundColor }} />;
}
