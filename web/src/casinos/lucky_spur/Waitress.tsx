import { type Complexion, Face } from "../Face";
import { BODY, Figure, Head, Neck, Tray } from "../Figure";
import { across, tiles, times, usePaints } from "../paints";

const LOOK: Complexion = {
  skin: "#dba57c",
  shade: "#c0855c",
  crease: "#935a39",
  cheek: "#d9503c",
  lips: "#b8483e",
  iris: "#5c3a1a",
  brows: "#5e2713",
  jaw: 2,
  nose: 1,
  mouth: 1.08,
};

/** Josie: a hat pushed back, an auburn plait, a check shirt with rolled sleeves, a big buckle. */
export default function Josie() {
  const [defs, paint] = usePaints({
    check: tiles(
      14,
      14,
      <>
        <path d="M0 0h14v14H0Z" fill="#2a9490" />
        <path d="M0 4h14M4 0v14" stroke="#0e4d55" strokeWidth="5" opacity=".45" />
        <path d="M0 11h14M11 0v14" stroke="#d9f5ea" strokeWidth=".7" opacity=".6" />
      </>,
    ),
    shade: across("#fff1", "#0000", "#0005"),
    denim: across("#41659a", "#2f4d7c", "#1f3456"),
    felt: across("#e6c795", "#cfa970", "#a37d48"),
  });
  return (
    <Figure>
      {defs}
      <path
        d="M-43 326C-56 360-67 390-66 430c1 60 8 116 12 170h46L0 452l8 148h46c4-54 11-110 12-170 1-40-10-70-23-104Z"
        fill={paint.denim}
      />
      <path
        d="M-56 376q22-2 26-28M56 376q-22-2-26-28M0 348v70M9 348v44q0 10-9 12M-62 430q2 80 13 170M62 430q-2 80-13 170"
        fill="none"
        stroke="#d9a856"
        strokeDasharray="3 2.5"
        opacity=".8"
      />
      <Head tilt={5}>
        <path d="M-32 56c0-26 8-42 18-40q14 7 28 0c10-2 18 14 18 40Z" fill={paint.felt} />
        <path d="M-31 40q31-10 62 0l1 10h-64Z" fill="#5a3016" />
        <path
          d="M-70 44C-52 62-36 44 0 44s52 18 70 0c4 30-26 52-70 52S-74 74-70 44Z"
          fill="#a37d48"
          stroke="#e6c795"
          strokeWidth="3.5"
        />
        <path d="M-38 80c-6 24 0 46 16 56h46c16-10 20-32 14-56Z" fill="#6b2a14" />
      </Head>
      <Neck look={LOOK} />
      <path d={BODY.trayForearm} fill={LOOK.skin} />
      <path d={BODY.akimboForearm} fill={LOOK.skin} />
      {[BODY.trayUpperArm, BODY.akimboUpperArm, BODY.torso].map((outline) => (
        <g key={outline}>
          <path d={outline} fill={paint.check} />
          <path d={outline} fill={paint.shade} />
        </g>
      ))}
      <path
        d="M-75 314c-4-18-16-32-27-48l-18 10c6 18 12 34 21 44 9 9 26 4 24-6Z"
        fill={paint.check}
      />
      <path d="m-119 278 19-12M79 314l19 12" stroke="#bfe6dc" strokeWidth="10" />
      <path
        d="M-17 166-55 183l-1 22q18 0 28 14 8-14 28-14t28 14q10-14 28-14l-1-22-38-17Z"
        fill="#f5e8c8"
        stroke="#8f2a1c"
        strokeWidth="1.6"
      />
      <path d="M0 206v120" stroke="#17686a" strokeWidth="9" />
      {times(4, (i) => (
        <circle cy={232 + i * 26} r="2.6" fill="#fffaf0" />
      ))}
      <path d="M-17 160q17 12 34 0l5 10Q14 196-2 212-16 196-22 170Z" fill="#bd2f2a" />
      <path
        d="M-17 172q17 14 34 0M-10 186q9 6 18 0"
        fill="none"
        stroke="#fbe6c8"
        strokeWidth="1.8"
        strokeDasharray="0 5"
      />
      <path d="M-44 324q44 8 88 0l5 16q-49 9-98 0Z" fill="#5a3016" />
      <ellipse cy="336" rx="16" ry="12" fill="#dfe3e8" stroke="#c9973b" strokeWidth="2.4" />
      <ellipse cy="336" rx="6" ry="4.5" fill="#2fb8ad" />
      <path d={BODY.akimboHand} fill={LOOK.skin} />
      <Tray look={LOOK} top="#c98552" rim="#7d4522" glasses={["beer", "rocks"]} />
      {times(9, (i) => (
        <ellipse
          rx={10 - i * 0.45}
          ry="11"
          fill={i % 2 ? "#8f3b1b" : "#a84c22"}
          stroke="#5e2713"
          strokeWidth=".8"
          transform={`translate(${29 + Math.sqrt(i) * 3 + (i % 2) * 4} ${134 + i * 13}) rotate(${i % 2 ? 35 : -35})`}
        />
      ))}
      <path d="M36 250q-6 14 2 26l2-8 4 6q3-12-2-24Z" fill="#a84c22" />
      <path d="M35 249h8" stroke="#f5e8c8" strokeWidth="4" />
      <Head tilt={5}>
        <Face look={LOOK} beaming />
        <path
          d="M-22 110h0m5 2h0m4-3h0m-6 6h0M22 110h0m-5 2h0m-4-3h0m6 6h0M-4 108h0"
          stroke={LOOK.crease}
          strokeWidth="1.2"
        />
        <path
          d="M-33 108C-46 70-28 50 0 50s46 20 33 62C32 92 24 84 12 80-2 76-10 72-13 66-26 74-32 90-33 108Z"
          fill="#9c4420"
        />
        <path
          d="M-10 60C4 72 30 70 35 94M-2 56q24 4 33 20M-18 61q-14 10-17 28"
          fill="none"
          stroke="#cf7038"
          strokeWidth="1.4"
        />
        <path d="M-33 118h0" stroke="#2fb8ad" strokeWidth="5" />
      </Head>
    </Figure>
  );
}
