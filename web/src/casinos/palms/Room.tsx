import { down, glow, tiles, times, usePaints } from "../paints";
import { BothSides, Neon, Scene } from "../scenery";

const DOTS = ["#ff4f9a", "#ffc83d", "#22c7d6", "#6b3df0", "#ff7a3d", "#3ddc97", "#1c1640"];
const VEINS =
  "M0 20q30 12 44 56t62 76 94 118M44 76q-10 50 16 102M106 152q40 0 94 28M120 0q10 34 44 46t36 42M0 210q44 14 56 56t40 34";

function Palm() {
  return (
    <g transform="translate(500 112)">
      <path d="M-5 150Q6 70-2 0h6q12 70 3 150Z" fill="#150c2e" />
      {times(9, (i) => (
        <path
          d="M0 0Q38-38 92 6L74-2l2 10-16-15v12L46-9l-2 12L32-8l-4 11-8-8Z"
          fill={i % 2 ? "#14505e" : "#0f2f4a"}
          transform={`scale(${i < 5 ? 1 : -1} 1) rotate(${(i % 5) * 27 - 68 + (i < 5 ? 0 : 14)})`}
        />
      ))}
      <path d="M-30 140h60l-8 62h-44Z" fill="#d9d2ec" />
      <path d="M8 140h22l-8 62H6Z" fill="#a196c6" />
    </g>
  );
}

export default function Room() {
  const [defs, paint] = usePaints({
    marble: tiles(
      200,
      300,
      <>
        <path d="M0 0h200v300H0Z" fill="#f4f1f7" />
        <path d={VEINS} fill="none" stroke="#b3aac9" strokeWidth="16" opacity=".12" />
        <path d={`${VEINS}M0 0v300`} fill="none" stroke="#978cb5" opacity=".35" />
      </>,
    ),
    floor: tiles(
      150,
      150,
      <>
        <path d="M0 0h150v150H0Z" fill="#4b3f7a" />
        <path d="M0 0h75v75H0ZM75 75h75v75H75Z" fill="#6f639e" />
        <path
          d="M10 0q40 50 20 80t60 70M80 10q20 50 70 60"
          fill="none"
          stroke="#cfc4f0"
          opacity=".2"
        />
      </>,
      "scale(1.5 .7) rotate(45)",
    ),
    wash: down("#1a0b45dd", "#5a34b033", "#5a34b011", "#5a34b044"),
    club: down("#0b0620", "#25104f"),
    beam: down("#ffffff30", "#ffffff00"),
    pink: glow("#ff4fb0"),
    cyan: glow("#35dcf5"),
  });
  return (
    <Scene wall={paint.marble} floor={paint.floor}>
      {defs}
      <path d="M0 0h1600v300H0Z" fill={paint.wash} />
      <path d="M440 0h720v300H440Z" fill={paint.club} />
      {times(35, (i) => (
        <path
          d={`M${460 + i * 20} 300V${190 - Math.abs(17 - i) * 7 - ((i * 37) % 40)}`}
          stroke={i % 3 ? "#7a4df0" : "#ff5fb8"}
          strokeWidth="3"
          opacity=".3"
        />
      ))}
      <ellipse cx="540" cy="150" rx="240" ry="200" fill={paint.pink} opacity=".75" />
      <ellipse cx="1060" cy="150" rx="240" ry="200" fill={paint.cyan} opacity=".6" />
      <ellipse cx="90" cy="700" rx="380" ry="260" fill={paint.pink} opacity=".45" />
      <ellipse cx="1510" cy="700" rx="380" ry="260" fill={paint.cyan} opacity=".35" />
      <BothSides>
        <path d="M204 0h24l150 290H54Z" fill={paint.beam} />
        <path d="M600 0h8l150 300H640Z" fill={paint.beam} opacity=".6" />
        <path d="M96 66h250v160H96Z" fill="#150c2e" opacity=".45" />
        <Neon colour="#ff5fb8">
          <path d="M440 0v300H0" />
        </Neon>
        <Palm />
      </BothSides>
      <g transform="translate(90 58)">
        <path d="M0 0h250v160H0Z" fill="#ffd23d" />
        <path d="M0 160V0h70c70 50-30 90 40 160Z" fill="#ff3f8e" />
        <path d="M130 160a60 60 0 0 1 120 0Z" fill="#1836c9" />
        <circle cx="178" cy="50" r="32" fill="#ff6a2b" />
        <path
          d="M22 120c20-110 60 40 96-50s50 70 108 20"
          fill="none"
          stroke="#fff"
          strokeWidth="9"
          strokeLinecap="round"
        />
        <path d="M0 0h250v160H0Z" fill="none" stroke="#fff" strokeWidth="5" />
      </g>
      <g transform="translate(1260 58)">
        <path d="M0 0h250v160H0Z" fill="#fbf8ff" stroke="#fff" strokeWidth="5" />
        {times(15, (i) => (
          <path
            d={i % 4 === 1 ? "M-22 22V-22H22Z" : "M-22-22A44 44 0 0 1 22 22H-22Z"}
            fill={DOTS[(i * 3) % 7]}
            transform={`translate(${31 + (i % 5) * 47} ${33 + Math.floor(i / 5) * 47}) rotate(${((i * i) % 7) * 90})`}
          />
        ))}
      </g>
    </Scene>
  );
}
