import type { ReactNode } from "react";
import { Glass } from "./DrinkIcon";
import type { Complexion } from "./Face";

/** Outlines that every waitress shares. She stands on x = 0, shoulders at 185, waist at 325. */
export const BODY = {
  torso:
    "M-17 166C-28 176-44 177-55 184c-6 16-1 40 1 58 2 30 12 56 12 84h84c0-28 10-54 12-84 2-18 7-42 1-58-11-7-27-8-38-18Z",
  trayUpperArm:
    "M-50 182C-66 184-73 198-76 220c-4 30-16 62-23 86-3 16 17 24 24 8 11-26 21-52 27-78Z",
  trayForearm: "M-75 312c-6-28-30-50-44-76l-14 4c7 28 17 60 34 80 9 9 26 4 24-8Z",
  akimboUpperArm: "M50 182c16 2 23 14 28 34 6 28 20 58 27 80 3 16-17 22-24 8-11-22-25-44-33-68Z",
  akimboForearm: "M105 296c0 24-21 48-35 68l-11-8c7-20 15-44 24-62Z",
  akimboHand:
    "M70 363c-4 13-16 21-32 25q-5-1-1-5l8-4-12 2q-5-2 0-5l12-4H35q-4-3 1-5c10-3 18-5 23-12Z",
  restingArm:
    "M50 182c16 2 22 16 23 38 1 30 5 64 6 92 3 33 1 68 0 100l-13 1c-4-33-11-68-11-97-3-26-6-56-7-80Z",
  restingHand:
    "M79 410c3 12 5 22 1 34-2 8-8 16-12 15-2-2 2-8 1-16l-2-6-4 9q-4 0-3-6c1-10 5-18 6-29Z",
};

export function Figure({ children }: { children: ReactNode }) {
  return (
    <svg viewBox="-190 0 300 600" strokeLinecap="round" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Neck({ look }: { look: Complexion }) {
  return (
    <>
      <path d="M-14 130c1 18 0 28-5 38L0 214l19-46c-5-10-6-20-5-38Z" fill={look.skin} />
      <path d="M-14 130v14q12 16 29 13l-1-27Z" fill={look.shade} />
    </>
  );
}

/** Tilts the head about the neck, and draws it a little large so that it reads when small. */
export function Head({ tilt, children }: { tilt: number; children: ReactNode }) {
  return (
    <g transform={`translate(0 150) rotate(${tilt}) scale(1.08) translate(0 -146)`}>{children}</g>
  );
}

interface TrayProps {
  look: Complexion;
  top: string;
  rim: string;
  glasses: [string, string];
}

/** Her raised hand, and the tray on it. */
export function Tray({ look, top, rim, glasses }: TrayProps) {
  return (
    <>
      <path
        d="M-118 239c1-8 8-12 14-20l-6-2-10 6-40-5q-6 3 2 7c12 4 20 8 25 17Z"
        fill={look.skin}
      />
      <path d="M-187 208c2 16 108 16 110 0Z" fill={rim} />
      <ellipse cx="-132" cy="207" rx="55" ry="8" fill={top} stroke={rim} strokeWidth="2.5" />
      <Glass glass={glasses[0]} transform="translate(-186 147) scale(1.35)" />
      <Glass glass={glasses[1]} transform="translate(-143 149) scale(1.35)" />
    </>
  );
}
