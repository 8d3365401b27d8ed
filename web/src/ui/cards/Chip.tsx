import type { ComponentProps } from "react";
import { classes } from "../classes";
import { formatCompact, type Unit } from "../format";
import { chipsFor, type Denomination, denominationOf, faceValue } from "./chips";
import "./Chip.css";

interface ChipProps extends Omit<ComponentProps<"span">, "children"> {
  amount: number;
  unit: Unit;
}

function Top({ chip, turn = 0 }: { chip: Denomination; turn?: number }) {
  return (
    <g fill="none" transform={`rotate(${turn})`}>
      <circle r="49" fill={chip.colour} />
      <circle
        r="42.5"
        stroke={chip.spots}
        strokeWidth="13"
        pathLength={60}
        strokeDasharray="3.6 6.4"
      />
      <circle
        r="42.5"
        stroke={chip.colour}
        strokeWidth="13"
        pathLength={60}
        strokeDasharray="0 1.5 .6 7.9"
      />
      <circle r="48.5" stroke="#000" strokeOpacity=".3" />
      <circle r="46.5" stroke="#fff" strokeOpacity=".18" />
      <circle r="32.5" stroke={chip.spots} strokeWidth="1.5" pathLength={48} strokeDasharray="1" />
      <circle r="28.5" fill="#fbf6e8" stroke="#000" strokeOpacity=".3" />
    </g>
  );
}

/** A chip from above, `--chip-size` wide. Decoration: its button or label says the amount. */
export function Chip({ amount, unit, className, ...rest }: ChipProps) {
  const face = faceValue(amount, unit);
  const label = face > 0 && face < 1 ? face.toFixed(2).slice(1) : formatCompact(face);
  return (
    <span className={classes("chip", className)} aria-hidden {...rest}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Top chip={denominationOf(face)} turn={-11} />
        <text y=".35em" fontSize={[38, 35, 27][label.length - 1] ?? 20}>
          {label}
        </text>
      </svg>
    </span>
  );
}

const THICKNESS = 10;
const TILT = 0.62;
const PER_COLUMN = 8;

function Column({ chips, x, y }: { chips: Denomination[]; x: number; y: number }) {
  const rim = `M-49 ${THICKNESS / 2}a49 ${49 * TILT} 0 0 0 98 0`;
  // The face on top of a mixed pile would be misread as the amount.
  const labelled = chips.every((chip) => chip === chips[0] && chip.face >= 1);
  const levels = chips.map((chip, level) => ({ chip, level }));
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse cx="-2" cy={THICKNESS + 4} rx="54" ry={54 * TILT} opacity=".35" />
      {levels.map(({ chip, level }) => (
        <g key={level} transform={`translate(${((level * 7) % 5) - 2} ${-level * THICKNESS})`}>
          <path d={`M-49 0v${THICKNESS}a49 ${49 * TILT} 0 0 0 98 0V0Z`} fill={chip.colour} />
          <path
            d={rim}
            fill="none"
            stroke={chip.spots}
            strokeWidth={THICKNESS - 1}
            strokeDasharray={`0 ${12 + ((level * 11) % 17)} 14 26 14 26 14 99`}
          />
          <path
            d={`M-49 0v${THICKNESS}a49 ${49 * TILT} 0 0 0 98 0V0Z`}
            fillOpacity=".24"
            stroke="#000"
            strokeOpacity=".4"
          />
          <g transform={`scale(1 ${TILT})`}>
            <Top chip={chip} turn={level * 23} />
            {level === chips.length - 1 && labelled && (
              <text y=".35em" fontSize={chip.face < 100 ? 35 : 26}>
                {formatCompact(chip.face)}
              </text>
            )}
          </g>
        </g>
      ))}
    </g>
  );
}

/**
 * An amount as a pile of chips. It takes the room of one chip, `--chip-size` wide, and grows
 * upwards out of it. Decoration: print the amount beside it.
 */
export function ChipStack({ amount, unit, className, ...rest }: ChipProps) {
  const chips = chipsFor(amount, unit, PER_COLUMN * 2);
  const behind = chips.length > PER_COLUMN ? chips.splice(0, Math.ceil(chips.length / 2)) : [];
  return (
    <span className={classes("chip-stack", className)} aria-hidden {...rest}>
      <svg viewBox="-50 -34 100 78" aria-hidden="true">
        {behind.length > 0 && <Column chips={behind} x={-26} y={-24} />}
        {chips.length > 0 && <Column chips={chips} x={behind.length > 0 ? 20 : 0} y={0} />}
      </svg>
    </span>
  );
}
