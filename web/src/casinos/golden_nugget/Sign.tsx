import { down, glow, usePaints } from "../paints";
import { ChasingBulbs, Neon } from "../scenery";

const BOARD = "M112 52H366q18 0 18 18v88q0 18-18 18H124q-16 0-18-16L96 70q-2-18 16-18Z";
// The same outline, less the stretch that the name plate covers.
const BULBS = "M324 52H366q18 0 18 18v88q0 18-18 18H124q-16 0-18-16L96 70q-2-18 16-18h42";

export default function Sign() {
  const [defs, paint] = usePaints({
    enamel: down("#b3261f", "#64100f"),
    gold: down("#fffbe0", "#ffd866", "#f09c1e"),
    halo: glow("#ff9d2e"),
  });
  const name = (
    <g fontWeight="900">
      <text x="244" y="113" fontSize="43" textLength="206" lengthAdjust="spacingAndGlyphs">
        GOLDEN
      </text>
      <text x="246" y="156" fontSize="47" textLength="226" lengthAdjust="spacingAndGlyphs">
        NUGGET
      </text>
    </g>
  );
  return (
    <>
      <svg viewBox="0 0 400 200" aria-hidden="true">
        {defs}
        <ellipse cx="200" cy="104" rx="200" ry="96" fill={paint.halo} opacity=".5" />
        <path d="M16 186 47 52h18l31 134Z" fill="#1c0b07" opacity=".8" />
        <Neon colour="#ff5a3c" width={2.2}>
          <path d="M47 54 70 78H42L65 54M42 78l34 30H35l35-30M35 108l50 36H27l49-36M27 144l66 40M85 144l-66 40M8 188h96M41 49h30" />
        </Neon>
        <Neon colour="#ffc53d" width={2.6}>
          <path d="M56 42V10M51 42C48 16 32 10 22 26M61 42c3-26 19-32 29-16M45 42q-7-12-16-3M67 42q7-12 16-3M17 36v1M95 36v1" />
        </Neon>
        <path d={BOARD} fill={paint.enamel} stroke="#e0a437" strokeWidth="17" />
        <path d={BOARD} fill="none" stroke="#451208" strokeWidth="12" />
        <g fill="#2e0605" stroke="#2e0605" strokeWidth="4" transform="translate(1 2.5)">
          {name}
        </g>
        <g fill={paint.gold}>{name}</g>
        <g transform="rotate(-5 236 42)">
          <rect
            x="158"
            y="15"
            width="158"
            height="53"
            rx="26"
            fill="#0b3440"
            stroke="#e0a437"
            strokeWidth="2.5"
          />
          <Neon colour="#4fe3f0" width={3}>
            <path d="M183 27h17M194 27c0 20-3 31-12 30-5-1-6-5-5-8M201 46c16-1 11-14 3-8-7 8 0 20 13 11M224 38l-2 15m1-8q5-9 11-6M242 38l-2 15m1-8q5-9 11-6M258 38c-3 17 8 18 12 0-1 20-6 26-13 23M280 27l-2 6M297 39c-13-5-14 4-7 6s4 11-8 7" />
          </Neon>
        </g>
      </svg>
      <ChasingBulbs path={BULBS} count={45} />
    </>
  );
}
