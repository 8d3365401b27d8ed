import type { ReactNode } from "react";

const CLEAR = { fill: "#dff1ff", fillOpacity: 0.16, stroke: "#eef6fb", strokeWidth: 1.4 };
const ICE = { fill: "#fff", fillOpacity: 0.45 };
const BUBBLES = { stroke: "#fffbe8", strokeWidth: 1.5 };

const GLASSES: Record<string, ReactNode> = {
  water: (
    <>
      <path d="M14 17h20l-2.5 26h-15Z" fill="#7cc7f7" fillOpacity=".75" />
      <path d="m17 17 7-2 2 7-7 2ZM24 26l6 1-1 6-6-1Z" {...ICE} />
      <path d="M12.5 9h23L32 45H16Z" {...CLEAR} />
    </>
  ),
  coffee: (
    <>
      <path d="M35 26c10-2 9 11-2 11" stroke="#f7f0dc" strokeWidth="2.6" />
      <path
        d="M10 23h26c0 12-4 19-13 19s-13-7-13-19ZM6 42h34q-3 3-8 3H14q-5 0-8-3Z"
        fill="#f7f0dc"
      />
      <path d="M10.5 29q12 4 25 0" stroke="#b5332d" strokeWidth="1.6" />
      <ellipse cx="23" cy="23" rx="12.3" ry="3" fill="#4a2512" stroke="#f7f0dc" strokeWidth="1.4" />
      <path
        d="M19 16c-4-4 3-6 0-10M27 16c-4-4 3-6 0-10"
        stroke="#fff"
        strokeOpacity=".55"
        strokeWidth="1.5"
      />
    </>
  ),
  soda: (
    <>
      <path d="m24 38 4-31 7-3" stroke="#f0564d" strokeWidth="2.2" />
      <path d="M14 17h20c0 9-4 11-4 26H18c0-15-4-17-4-26Z" fill="#a5551d" />
      <path d="M20 23h0M27 27h0M22 32h0M26 37h0M29 21h0" {...BUBBLES} />
      <path d="M14 12h20c3 11-4 15-3 33H17c1-18-6-22-3-33Z" {...CLEAR} />
    </>
  ),
  beer: (
    <>
      <path d="M33 20h4q4 0 4 4v9q0 4-4 4h-4" stroke="#eef6fb" strokeWidth="2.4" />
      <path d="M12 15h20v27H12Z" fill="#f0a824" />
      <path d="M17 23v15M22 23v15M27 23v15" stroke="#ffd97a" strokeWidth="2" />
      <path d="M11 13h22v32H11Z" {...CLEAR} />
      <path d="M11 17c-5-3-1-10 4-8 2-5 9-5 11-1 7-3 12 6 6 9H20c0 6-5 6-5 0Z" fill="#fffaf0" />
    </>
  ),
  wine: (
    <>
      <path d="M14 17h20c0 7-4 11-10 11s-10-4-10-11Z" fill="#b01e42" />
      <path d="M16 5h16c5 13 3 24-8 24S11 18 16 5ZM24 29v14l8 2H16l8-2" {...CLEAR} />
    </>
  ),
  flute: (
    <>
      <path d="M19 10h10c0 12-1 19-5 20-4-1-5-8-5-20Z" fill="#f5d36b" />
      <path d="M23 14h0M26 18h0M23 22h0M33 6h0M14 9h0" {...BUBBLES} />
      <path d="M19 3h10c1 16 1 26-5 28-6-2-6-12-5-28ZM24 31v12l7 2H17l7-2" {...CLEAR} />
    </>
  ),
  martini: (
    <>
      <path d="M12 14h24L24 27Z" fill="#cdeedd" fillOpacity=".8" />
      <path d="M22 23 34 4" stroke="#e6bd63" strokeWidth="1.2" />
      <circle cx="25" cy="18.5" r="3.2" fill="#7fa23a" />
      <path d="M7 10h34L24 28ZM24 28v15l8 2H16l8-2" {...CLEAR} />
    </>
  ),
  highball: (
    <>
      <circle cx="32" cy="10" r="6" fill="#d5ec8a" stroke="#5c9e31" strokeWidth="1.8" />
      <path d="M17 15h14v26H17Z" fill="#f79a6b" />
      <path d="m18 16 7-1 1 7-7 1ZM23 25l7 2-2 6-6-2Z" {...ICE} />
      <path d="M22 38 18 3" stroke="#5fe0dc" strokeWidth="1.8" />
      <path d="M16 9h16v36H16Z" {...CLEAR} />
    </>
  ),
  rocks: (
    <>
      <path d="M12 28h24l-1 12H13Z" fill="#d27a1e" />
      <path d="m17 25 11-3 3 12-11 3Z" {...ICE} />
      <path d="M10 19h28l-2 26H12ZM12 41h24" {...CLEAR} />
    </>
  ),
};

/** A drink in a box of 48, standing on y = 45, for use inside another drawing. */
export function Glass({ glass, transform }: { glass: string; transform?: string }) {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round" transform={transform}>
      {GLASSES[glass]}
    </g>
  );
}

interface DrinkIconProps {
  glass: string;
  size?: number | string;
  className?: string;
}

export function DrinkIcon({ glass, size = 36, className }: DrinkIconProps) {
  return (
    <svg viewBox="0 0 48 48" width={size} height={size} className={className} aria-hidden="true">
      <Glass glass={glass} />
    </svg>
  );
}
