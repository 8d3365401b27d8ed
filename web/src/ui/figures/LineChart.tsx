import { type PointerEvent, useRef, useState } from "react";
import { formatChips } from "../format";
import { useSize } from "../hooks/useSize";
import { ticks } from "./ticks";
import "./LineChart.css";

type Point = readonly [x: number, y: number];

export interface Series {
  name: string;
  /** In rising order of x. */
  points: readonly Point[];
  colour?: string;
}

export interface LineChartProps {
  /** What the chart shows, for screen readers. */
  label: string;
  series: readonly Series[];
  xLabel?: string;
  formatX?: (x: number) => string;
  formatY?: (y: number) => string;
  /** A level to rule across the chart, such as the starting cash. */
  baseline?: number;
  height?: number;
}

const COLOURS = ["#f0c96b", "#7cc7f7", "#ff9085", "#74dba0", "#c9a6ff"];
const MORE_COLOURS = ["#f5eedd", "#ffa94d", "#5fe0dc", "#f79ad3", "#b9d957"];
const DASHES = [undefined, "8 5", "1 5", "12 5 1 5"];
const MARKS = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8Z",
  "M0-6 5.5 4h-11Z",
  "M0-6 6 0 0 6-6 0Z",
  "M0 6 5.5-4h-11Z",
];

/** Colour, dash and end mark all differ, so that no two of twenty lines look alike in grey. */
function styled(series: Series, index: number) {
  return {
    ...series,
    index,
    colour: series.colour ?? [...COLOURS, ...MORE_COLOURS][index % 10],
    dash: DASHES[index % DASHES.length],
    mark: MARKS[index % MARKS.length],
  };
}

function extent(values: number[]): [number, number] {
  if (values.length === 0) return [0, 1];
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

export function LineChart(props: LineChartProps) {
  const { label, xLabel, baseline, height = 260 } = props;
  const { formatX = formatChips, formatY = formatChips } = props;
  const frame = useRef<HTMLElement>(null);
  const width = useSize(frame)?.width ?? 600;
  const [pointed, setPointed] = useState<number | null>(null);

  const lines = props.series.map(styled);
  const points = lines.flatMap((line) => line.points);
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y).concat(baseline ?? []);
  const [firstX, lastX] = extent(xs);
  const finest = (values: number[]) => (values.every(Number.isInteger) ? 1 : 0);
  const yTicks = ticks(...extent(ys), height / 55, finest(ys));
  const xTicks = ticks(firstX, lastX, width / 110, finest(xs)).filter(
    (x) => x >= firstX && x <= lastX,
  );
  const [lowY, highY] = extent(yTicks);

  const left = 14 + 7.5 * Math.max(...yTicks.map((y) => formatY(y).length));
  const right = width - 20;
  const bottom = height - (xLabel ? 44 : 26);
  const toX = (x: number) => left + ((x - firstX) / (lastX - firstX || 1)) * (right - left);
  const toY = (y: number) => bottom - ((y - lowY) / (highY - lowY)) * (bottom - 12);
  const spot = ([x, y]: Point) => `${toX(x).toFixed(1)} ${toY(y).toFixed(1)}`;
  const shownPoint = (line: Series) => line.points.filter(([x]) => x <= (pointed ?? lastX)).pop();

  function point(event: PointerEvent<SVGSVGElement>) {
    const at = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const nearer = (a: number, b: number) =>
      Math.abs(toX(b) - at) < Math.abs(toX(a) - at) ? b : a;
    setPointed(xs.reduce(nearer, firstX));
  }

  const summaries = lines.map(({ name, points }) => {
    const [first, last] = [points[0], points[points.length - 1]];
    if (!first || !last) return `${name}: nothing yet.`;
    const [low, high] = extent(points.map(([, y]) => y)).map((y) => formatY(y));
    return `${name}: from ${formatY(first[1])} to ${formatY(last[1])}, lowest ${low}, highest ${high}.`;
  });

  return (
    <figure className="line-chart" ref={frame}>
      <svg
        role="img"
        aria-label={`${label}. ${summaries.join(" ")}`}
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={() => setPointed(null)}
      >
        {yTicks.map((y) => (
          <g key={y} transform={`translate(0 ${toY(y)})`}>
            <path className="line-chart-grid" d={`M${left} 0H${right}`} />
            <text x={left - 8} y="4" textAnchor="end">
              {formatY(y)}
            </text>
          </g>
        ))}
        {xTicks.map((x) => (
          <text
            key={x}
            x={toX(x)}
            y={bottom + 19}
            textAnchor={toX(x) > right - 12 && formatX(x).length > 5 ? "end" : "middle"}
          >
            {formatX(x)}
          </text>
        ))}
        <text x={(left + right) / 2} y={height - 5} textAnchor="middle">
          {xLabel && pointed !== null ? `${xLabel} ${formatX(pointed)}` : xLabel}
        </text>
        {baseline !== undefined && (
          <path className="line-chart-rule" d={`M${left} ${toY(baseline)}H${right}`} />
        )}
        {pointed !== null && (
          <path className="line-chart-rule" d={`M${toX(pointed)} 12V${bottom}`} />
        )}
        {lines.map((line) => {
          const marked = shownPoint(line);
          return (
            <g key={line.index} color={line.colour}>
              <path
                className="line-chart-line"
                d={line.points.map((p, i) => (i ? "L" : "M") + spot(p)).join("")}
                strokeDasharray={line.dash}
              />
              {marked && (
                <path d={line.mark} fill="currentColor" transform={`translate(${spot(marked)})`} />
              )}
            </g>
          );
        })}
      </svg>
      <figcaption>
        {lines.map((line) => {
          const marked = shownPoint(line);
          return (
            <span key={line.index}>
              <svg viewBox="-34 -7 41 14" width="41" color={line.colour} aria-hidden="true">
                <path className="line-chart-line" d="M-33 0H0" strokeDasharray={line.dash} />
                <path d={line.mark} fill="currentColor" />
              </svg>
              <bdi>{line.name}</bdi>
              {marked && <b>{formatY(marked[1])}</b>}
            </span>
          );
        })}
      </figcaption>
    </figure>
  );
}
