import { down, glow, times, usePaints } from "../paints";
import { Neon } from "../scenery";

const PLANKS =
  "M22 36l352-4-7 16 11 8-3 22H26l5-14-11-8ZM14 81h372l-8 17 9 10-4 18H18l5-19-10-9ZM28 129h346l4 17-9 8 5 20-350-3 7-16-8-9Z";

export default function Sign() {
  const [defs, paint] = usePaints({
    wood: down("#6b4122", "#3a2110"),
    paint: down("#fff6dc", "#f2cf8a"),
    halo: glow("#ff9a3c"),
  });
  const name = (
    <text
      x="200"
      y="123"
      fontSize="53"
      fontWeight="900"
      textLength="326"
      lengthAdjust="spacingAndGlyphs"
    >
      LUCKY SPUR
    </text>
  );
  return (
    <svg viewBox="0 0 400 200" aria-hidden="true">
      {defs}
      <ellipse cx="200" cy="100" rx="200" ry="100" fill={paint.halo} opacity=".45" />
      <path d="M62 26h16v156H62ZM322 26h16v156h-16Z" fill="#22140a" />
      <path d={PLANKS} fill={paint.wood} stroke="#1c1007" strokeWidth="2.5" />
      <path
        d="M36 46q60 5 120-1M250 44q50 6 108-2M90 70q40-5 70 0M240 70q60-6 120 0M26 90q170 8 350-1M40 162q50-6 90 0M290 164q40-5 70 0"
        fill="none"
        stroke="#22140a"
        opacity=".5"
      />
      {times(4, (i) => (
        <circle
          cx={i % 2 ? 330 : 70}
          cy={i < 2 ? 56 : 152}
          r="3.5"
          fill="#c9b08a"
          stroke="#1c1007"
        />
      ))}
      <g
        fill="#8f1d18"
        stroke="#1c1007"
        strokeWidth="5"
        paintOrder="stroke"
        transform="translate(2 3)"
      >
        {name}
      </g>
      <g fill={paint.paint}>
        {name}
        <text x="132" y="68" fontSize="24" fontWeight="800" letterSpacing="3">
          THE
        </text>
        <path d="M268 46l3 9h9l-7 5 3 9-8-5-8 5 3-9-7-5h9Z" />
      </g>
      <Neon colour="#ffb53d" width={2.8}>
        <path d="M178 12h14c-14 24-6 44 8 44s22-20 8-44h14v6h-4c14 32-2 50-18 50s-32-18-18-50h-4Z" />
      </Neon>
      <Neon colour="#4fe6d4" width={2.6}>
        <path d="M130 139h46c30 0 30 28 0 28h-46M199 153q18-8 44 3" />
        <path d="m256 137 4 12 11-5-5 11 12 4-12 4 5 11-11-5-4 12-4-12-11 5 5-11-12-4 12-4-5-11 11 5ZM256 159h0" />
      </Neon>
    </svg>
  );
}
