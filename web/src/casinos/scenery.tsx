import type { CSSProperties, ReactNode } from "react";
import { across, down, times, usePaints } from "./paints";

/** Lights its strokes as glass tubes: two haloes, the colour, and a hot core. */
export function Neon({
  colour,
  width = 3,
  children,
}: {
  colour: string;
  width?: number;
  children: ReactNode;
}) {
  return (
    <g fill="none" stroke={colour} strokeLinecap="round">
      <g strokeWidth={width * 5} opacity=".1">
        {children}
      </g>
      <g strokeWidth={width * 2.6} opacity=".22">
        {children}
      </g>
      <g strokeWidth={width}>{children}</g>
      <g strokeWidth={width * 0.4} stroke="#fff" opacity=".85">
        {children}
      </g>
    </g>
  );
}

/** Bulbs along a path of a sign, lit in turn. Each is a dash of no length with round caps. */
export function ChasingBulbs({ path, count }: { path: string; count: number }) {
  return times(3, (turn) => {
    const bulbs = { d: path, pathLength: count, strokeDasharray: "0 3", strokeDashoffset: turn };
    return (
      <svg
        viewBox="0 0 400 200"
        className="chasing-bulbs"
        style={{ "--turn": turn } as CSSProperties}
        fill="none"
        strokeLinecap="round"
        aria-hidden="true"
      >
        <path {...bulbs} stroke="#ffc857" strokeWidth="11" opacity=".35" />
        <path {...bulbs} stroke="#fff6d6" strokeWidth="5" />
      </svg>
    );
  });
}

/** Draws its children on the left of the room, and again mirrored on the right. */
export function BothSides({ children }: { children: ReactNode }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 1600 0)">{children}</g>
    </>
  );
}

/** A room 1600 by 900, whose wall meets the floor at 300. Narrow windows see its middle. */
export function Scene({
  wall,
  floor,
  children,
}: {
  wall: string;
  floor: string;
  children: ReactNode;
}) {
  const [defs, paint] = usePaints({
    dusk: down("#000a", "#0004", "#0005", "#0009"),
    corners: across("#0008", "#0003", "#0000", "#0000", "#0000", "#0003", "#0008"),
  });
  return (
    <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      {defs}
      <path d="M0 0h1600v300H0Z" fill={wall} />
      <path d="M0 300h1600v600H0Z" fill={floor} />
      <path d="M0 300h1600v600H0Z" fill={paint.dusk} />
      {children}
      <path d="M0 0h1600v900H0Z" fill={paint.corners} />
    </svg>
  );
}
