import { memo, useId } from "react";
import type { Geometry } from "./layout/geometry";

/** The round edge, `inset` pixels inside the table's outline. */
function edge({ centre, top, rx, ry, shoulder }: Geometry, inset: number): string {
  const [across, down] = [rx - inset, ry - inset];
  return `M${centre - across} ${top}V${shoulder}a${across} ${down} 0 0 0 ${2 * across} 0V${top}`;
}

/** An arc that sags to `y` in the middle and runs `length` pixels each way. */
function arc(centre: number, y: number, radius: number, length: number) {
  const dx = radius * Math.sin(length / radius);
  const endY = y - radius * (1 - Math.cos(length / radius));
  const [left, right] = [`${centre - dx} ${endY}`, `${centre + dx} ${endY}`];
  return {
    forth: `${left}A${radius} ${radius} 0 0 0 ${right}`,
    back: `${right}A${radius} ${radius} 0 0 1 ${left}`,
  };
}

interface PrintProps {
  table: Geometry;
  lines: string[];
  /** Unusual rules, in small print under the three lines. */
  notes: string[];
  /** Cards lie over the words, which then step back. */
  covered: boolean;
}

const LETTERS_IN_A_LINE = 44;

function inLines(notes: string[]): string[] {
  const lines: string[] = [];
  for (const note of notes) {
    const at = lines.findIndex((line) => `${line} · ${note}`.length <= LETTERS_IN_A_LINE);
    if (at < 0) lines.push(note);
    else lines[at] += ` · ${note}`;
  }
  return lines;
}

export function Print({ table, lines, notes, covered }: PrintProps) {
  const id = useId();
  const printed = [...lines, ...inLines(notes)];
  const last = table.print[2];
  const band = (offset: number) => {
    if (!last) return undefined;
    const radius = last.radius + offset * last.size;
    const length = (last.size * 13.4 * radius) / last.radius;
    return arc(table.centre, last.y + offset * last.size, radius, length);
  };
  return (
    <svg
      className="bj-print"
      width={table.width}
      height={table.height}
      role="img"
      aria-label={[...lines, ...notes].join(". ")}
      data-covered={covered || undefined}
    >
      <path className="bj-print-band" d={`M${band(-1.14)?.forth}L${band(0.44)?.back}Z`} />
      {table.print.slice(0, printed.length).map(({ y, size, radius }, index) => (
        <g key={y}>
          <path id={id + index} d={`M${arc(table.centre, y, radius, radius).forth}`} fill="none" />
          <text fontSize={size} data-line={index + 1}>
            <textPath href={`#${id}${index}`} startOffset="50%">
              {printed[index]}
            </textPath>
          </text>
        </g>
      ))}
    </svg>
  );
}

const SOFTENING = [1, 0.91, 0.82, 0.73, 0.64, 0.55, 0.45, 0.33, 0.2];

function Rail({ table, id }: { table: Geometry; id: string }) {
  const { rail } = table;
  const band = (at: number, width: number) => ({
    d: edge(table, rail * at),
    strokeWidth: rail * width,
  });
  // Faint strokes on top of one another look like a blur, and cost a phone far less to paint.
  const soft = (at: number, width: number, colour: string, opacity: number) =>
    SOFTENING.map((share) => (
      <path key={share} {...band(at, width * share)} stroke={colour} strokeOpacity={opacity} />
    ));
  return (
    <g fill="none">
      {soft(0.5, 2.3, "#000", 0.075)}
      <path {...band(0.86, 0.3)} stroke={`url(#${id}wood)`} />
      <path {...band(1, 0.035)} stroke="var(--accent)" opacity=".75" />
      <path {...band(0.7, 0.14)} stroke="#000" opacity=".45" />
      <path {...band(0.35, 0.72)} stroke="var(--rail)" />
      {soft(0.4, 0.6, "var(--rail-light)", 0.24)}
      {soft(0.47, 0.24, "#fff", 0.022)}
      <path {...band(0.13, 0.025)} stroke="var(--wood-light)" strokeDasharray="5 4" opacity=".55" />
      <path {...band(0, 0.05)} stroke="#000" opacity=".7" />
    </g>
  );
}

/** The table itself: woven felt in a pool of light, and the rail. */
export const Felt = memo(function Felt({ table }: { table: Geometry }) {
  const id = useId();
  const { centre, top, rx, rail, height } = table;
  const cloth = `${edge(table, rail / 2)}Z`;
  const ledge = { x: centre - rx - 2, width: 2 * rx + 4 };
  return (
    <svg className="bj-felt" width={table.width} height={height} aria-hidden="true">
      <defs>
        <radialGradient id={`${id}light`} cy=".42" r=".62">
          <stop stopColor="var(--felt-light)" />
          <stop offset=".55" stopColor="var(--felt)" />
          <stop offset="1" stopColor="var(--felt-dark)" />
        </radialGradient>
        <linearGradient id={`${id}wood`}>
          {[0, 1, 2, 3, 4, 5, 6].map((at) => (
            <stop key={at} offset={at / 6} stopColor={`var(--wood${at % 2 ? "-light" : ""})`} />
          ))}
        </linearGradient>
        <pattern id={`${id}weave`} width="4" height="4" patternUnits="userSpaceOnUse">
          <path d="M0 0h2v1H0zM2 2h1v2H2z" fill="#fff" opacity=".04" />
          <path d="M2 1h2v1H2zM0 2h1v2H0z" opacity=".08" />
        </pattern>
      </defs>
      <path d={cloth} fill={`url(#${id}light)`} />
      <path d={cloth} fill={`url(#${id}weave)`} />
      <Rail table={table} id={id} />
      <rect {...ledge} y={top} height={rail * 0.42} opacity=".3" />
      <rect {...ledge} y={top - rail * 0.1} height={rail * 0.38} rx="3" fill={`url(#${id}wood)`} />
      <rect {...ledge} y={top - rail * 0.1} height="1.5" fill="#fff" opacity=".3" />
    </svg>
  );
});
