import { down, glow, tiles, times, usePaints } from "../paints";
import { BothSides, Scene } from "../scenery";

const BOTTLES = ["#c9791f", "#3f7a45", "#8f2a1c", "#d9b56a", "#2f7f86"];

function SwingDoors({ sunset }: { sunset: string }) {
  return (
    <g transform="translate(230 0)">
      <path d="M-130 44h260v256h-260Z" fill={sunset} />
      <circle cx="14" cy="140" r="27" fill="#fff0b8" />
      <path d="M-130 150l18-6 8-34h44l8 34 60 12 56-6 8-24h34l8 22 16 4v148h-260Z" fill="#7d3426" />
      <path
        d="M56 190v-88M56 146q-15 0-15-22M56 136q14 0 14-20"
        fill="none"
        stroke="#2a1a14"
        strokeWidth="8"
        strokeLinecap="round"
      />
      {times(2, (side) => (
        <g transform={side ? "scale(-1 1)" : undefined}>
          <path
            d="M-126 186c60 0 70-24 123-26v116h-123Z"
            fill="#5e3719"
            stroke="#22140a"
            strokeWidth="3"
          />
          {times(6, (slat) => (
            <path d={`M-112 ${203 + slat * 11}h96`} stroke="#22140a" strokeWidth="4" />
          ))}
        </g>
      ))}
      <path d="M-134 300V40h268v260M-150 36h300" fill="none" stroke="#22140a" strokeWidth="16" />
    </g>
  );
}

function BackBar({ light }: { light: string }) {
  return (
    <g transform="translate(1200 0)">
      <path d="M0 230V62q170-56 340 0v168Z" fill="#2b1a10" stroke="#7a4c26" strokeWidth="9" />
      <ellipse cx="170" cy="130" rx="190" ry="110" fill={light} opacity=".75" />
      {times(20, (i) => (
        <g
          transform={`translate(${30 + (i % 10) * 31} ${i < 10 ? 122 : 200}) scale(1 ${0.8 + ((i * 7) % 4) * 0.09})`}
        >
          <path
            d="M-10 0v-32q0-7 7-10v-16h6v16q7 3 7 10V0Z"
            fill={BOTTLES[(i * 3 + (i >> 2)) % 5]}
          />
          <path d="M-7-25H7v15H-7Z" fill="#f0ddb2" opacity=".85" />
        </g>
      ))}
      <path d="M4 125h332M4 203h332" stroke="#7a4c26" strokeWidth="7" />
      <path d="M-24 232h388v80H-24Z" fill="#2e1a0c" />
      <path d="M-34 230h408" stroke="#8d5a2c" strokeWidth="14" strokeLinecap="round" />
      <path d="M-28 292h396" stroke="#c9973b" strokeWidth="4" />
    </g>
  );
}

export default function Room() {
  const [defs, paint] = usePaints({
    boards: tiles(
      460,
      76,
      <g stroke="#1c1007">
        <path d="M0 0h460v38H0Z" fill="#43301f" strokeWidth="2.5" />
        <path d="M0 38h460v38H0Z" fill="#392718" strokeWidth="2.5" />
        <path d="M120 0v38M340 38v38M110 10v2m0 14v2M350 48v2m0 14v2" strokeWidth="2.5" />
        <path
          d="M0 16q90-8 200 4t260-4M0 58q150 10 250-4t210 4M230 12q20-6 40 0-20 6-40 0"
          fill="none"
          opacity=".35"
        />
      </g>,
    ),
    sunset: down("#4b3270", "#f2803f", "#ffc46b", "#c9622e"),
    lamp: glow("#ffab45"),
    rafters: down("#0d0703dd", "#0d070300"),
  });
  return (
    <Scene wall={paint.boards} floor="#53361c">
      {defs}
      {times(41, (i) => (
        <path
          d={`M${i * 40} 300L${800 + (i - 20) * 110} 900`}
          stroke="#140b05"
          strokeWidth="2"
          opacity=".7"
        />
      ))}
      <path d="M0 0h1600v130H0Z" fill={paint.rafters} />
      <path d="M0 296h1600" stroke="#22140a" strokeWidth="12" />
      <SwingDoors sunset={paint.sunset} />
      <BackBar light={paint.lamp} />
      <BothSides>
        <ellipse cx="170" cy="420" rx="330" ry="180" fill={paint.lamp} opacity=".25" />
        <path d="M486 0h28v304h-28ZM500 70 430 0h24l46 46 46-46h24Z" fill="#24150a" />
        <g transform="translate(500 118)">
          <circle r="170" fill={paint.lamp} opacity=".65" />
          <path d="M-10-22c-10 16-8 32 0 42h20c8-10 10-26 0-42Z" fill="#ffd98a" />
          <path d="M0-8q10 18 0 22-10-4 0-22" fill="#fff" />
          <path d="M-14-22-6-34H6l8 12ZM-16 20h32l3 12h-38Z" fill="#8f2a1c" />
          <path
            d="M-17 22c-9-30-6-68 17-68s26 38 17 68"
            fill="none"
            stroke="#8f2a1c"
            strokeWidth="3"
          />
        </g>
      </BothSides>
      <path d="M0 0h1600v16H0Z" fill="#1c1007" />
    </Scene>
  );
}
