import { down, glow, times, usePaints } from "../paints";

const PLAQUE =
  "M52 42h88q60-38 120 0h88q4 22 30 24v76q-26 2-30 24h-88q-60 30-120 0H52q-4-22-30-24V66q26-2 30-24Z";

export default function Sign() {
  const [defs, paint] = usePaints({
    gilt: down("#fff3c4", "#e2bd62", "#a67a26", "#edd28a"),
    letters: down("#fff8dc", "#f0d48a", "#cfa348"),
    lacquer: down("#16335e", "#08142b"),
    halo: glow("#ffd98a"),
  });
  return (
    <svg viewBox="0 0 400 200" aria-hidden="true">
      {defs}
      <ellipse cx="200" cy="100" rx="200" ry="100" fill={paint.halo} opacity=".4" />
      <path d={PLAQUE} fill={paint.lacquer} stroke={paint.gilt} strokeWidth="6" />
      <path d={PLAQUE} fill="none" stroke="#d9b860" transform="matrix(.945 0 0 .88 11 12.5)" />
      {times(2, (side) => (
        <g
          transform={side ? "matrix(-1 0 0 1 400 0)" : undefined}
          fill="none"
          stroke="#e2c273"
          strokeWidth="2"
          strokeLinecap="round"
        >
          <path d="M178 18c-20-12-30 6-48 13-14 5-22-6-14-10 4-1 6 3 3 5M112 34q-20-8-40 1M20 88c-16 0-14 14-5 16-9 2-11 16 5 16" />
          <path d="M80 68h58M190 152c-16-12-26 8-44 2-10-4-5-12 0-8M138 150H96" strokeWidth="1.3" />
        </g>
      ))}
      <g fill={paint.gilt} stroke="#6d4e14" strokeWidth=".6">
        {times(7, (i) => (
          <path
            d="M0 0C-7-14-6-27 0-31 6-27 7-14 0 0Z"
            transform={`translate(200 36) rotate(${(i - 3) * 23})`}
          />
        ))}
        <circle cx="200" cy="36" r="5" />
        <path d="m200 145 6 8-6 8-6-8Z" />
      </g>
      <g fill={paint.letters}>
        <text x="203" y="75" fontSize="21" fontWeight="500" letterSpacing="7">
          SALON
        </text>
        <text
          x="200"
          y="125"
          fontSize="56"
          fontWeight="480"
          textLength="306"
          lengthAdjust="spacingAndGlyphs"
        >
          Beaurivage
        </text>
      </g>
    </svg>
  );
}
