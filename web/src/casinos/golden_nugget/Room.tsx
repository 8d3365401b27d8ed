import { down, glow, tiles, times, usePaints } from "../paints";
import { BothSides, Neon, Scene } from "../scenery";

const REELS = ["777", "7$7", "$$7"];

function SlotMachine({ nth, light }: { nth: number; light: string }) {
  return (
    <g transform={`translate(${1190 + nth * 132} 62)`}>
      <ellipse cx="50" cy="70" rx="110" ry="110" fill={light} opacity=".4" />
      <path d="M104 132h10V84" fill="none" stroke="#a99f8c" strokeWidth="4" />
      <circle cx="114" cy="80" r="7" fill="#d6362c" />
      <path
        d="M0 170V40a50 40 0 0 1 100 0v130Z"
        fill={nth % 2 ? "#1c3f78" : "#8c1c1a"}
        stroke="#c9973b"
        strokeWidth="4"
      />
      <path d="M12 48v-6a38 30 0 0 1 76 0v6Z" fill="#ffd777" />
      <path d="m50 19 4 9 10 1-8 6 3 9-9-5-9 5 3-9-8-6 10-1Z" fill="#b3261f" />
      <rect x="9" y="60" width="82" height="46" rx="5" fill="#1a0c07" />
      {times(3, (reel) => (
        <g transform={`translate(${13 + reel * 25.5} 64)`}>
          <rect width="23" height="38" rx="3" fill="#f7ead0" />
          <text x="11.5" y="28" fontSize="25" fontWeight="900" fill="#b3261f">
            {REELS[nth]?.[reel]}
          </text>
        </g>
      ))}
      <path d="M-3 118h106v12H-3ZM22 144h56l-5 16H27Z" fill="#c9973b" />
      <path d="M-6 172h112v76H-6Z" fill="#3a1d0d" stroke="#1a0c05" strokeWidth="2" />
      <path d="M8 186h84v48H8ZM-6 174h112" fill="none" stroke="#8a5a24" strokeWidth="2" />
    </g>
  );
}

function CoffeeShop({ lit }: { lit: string }) {
  return (
    <g transform="translate(44 0)">
      <path d="M0 84h372v216H0Z" fill={lit} stroke="#1f0e06" strokeWidth="10" />
      <path d="M20 150h150M220 150h130" stroke="#5e3014" strokeWidth="4" />
      {times(6, (i) => (
        <path d={`M${28 + i * 23} 136h15q0 12-7 12t-8-12Z`} fill="#fff4dc" />
      ))}
      {times(2, (i) => (
        <g transform={`translate(${252 + i * 66} 147)`}>
          <path d="M-25 0a25 27 0 0 1 50 0Z" fill="#fff" opacity=".35" />
          <path d="m-16 0-4-8q20-11 40 0l-4 8Z" fill={i ? "#8f2a22" : "#9a561c"} />
        </g>
      ))}
      <path d="M5 204h362v92H5Z" fill="#1c5452" />
      <path d="M5 217h362M5 225h362" stroke="#8fb5ab" strokeWidth="2" opacity=".6" />
      <path d="M5 196h362v10H5Z" fill="#eadcbd" />
      <path d="M180 196c-10-12-2-20 0-26h20c2 6 10 14 0 26Z" fill="#fff4dc" fillOpacity=".5" />
      <path d="M180 196q-6-7-4-15h28q2 8-4 15Z" fill="#33180b" />
      <path d="M176 170h34v14" fill="none" stroke="#b3261f" strokeWidth="4" />
      <path d="M28 174h40v22H28Z" fill="#8f8574" />
      <path d="M36 165h24v9H36ZM104 188h34l-3 8h-28ZM290 176h7v20h-7Z" fill="#fff4dc" />
      <path d="M302 172h7v24h-7Z" fill="#b3261f" />
      {times(4, (i) => (
        <g transform={`translate(${56 + i * 87} 238)`}>
          <path d="M0 8v52m-15 0h30" stroke="#a99f8c" strokeWidth="5" />
          <rect x="-24" width="48" height="14" rx="7" fill="#c5302a" />
        </g>
      ))}
      {times(12, (i) => (
        <path
          d={`M${-12 + i * 33} 76h33v22a16.5 12 0 0 1-33 0Z`}
          fill={i % 2 ? "#eadcbd" : "#a8231f"}
        />
      ))}
      <rect x="52" y="26" width="268" height="46" rx="23" fill="#170a05" />
      <Neon colour="#ff6a4d" width={1.6}>
        <rect x="52" y="26" width="268" height="46" rx="23" />
      </Neon>
      <text x="188" y="58" fontSize="25" fontWeight="600" letterSpacing="3" fill="#9ff0ea">
        COFFEE SHOP
      </text>
    </g>
  );
}

export default function Room() {
  const [defs, paint] = usePaints({
    panels: tiles(
      80,
      300,
      <>
        <path d="M0 0h80v300H0Z" fill="#42220f" />
        <path d="M40 0h40v300H40Z" fill="#4b2812" />
        <path
          d="M14 0q8 80-2 150t4 150M28 0q-6 120 2 300M58 0q10 60 0 130t8 170"
          fill="none"
          stroke="#331909"
        />
        <path d="M1 0v300M40 0v300" stroke="#200f06" strokeWidth="2" />
        <path d="M0 216h80v84H0Z" fill="#2a150a" />
        <path d="M0 216h80M10 232h60v52H10Z" fill="none" stroke="#5e3417" strokeWidth="3" />
      </>,
    ),
    carpet: tiles(
      96,
      96,
      <>
        <path d="M0 0h96v96H0Z" fill="#5c1315" />
        <path
          d="M48 0Q58 38 96 48 58 58 48 96 38 58 0 48 38 38 48 0Z"
          fill="#3d0c10"
          stroke="#a06a24"
          strokeWidth="2"
        />
        <path
          d="M48 48h0M0 0h0M96 0h0M0 96h0M96 96h0"
          stroke="#1d5a56"
          strokeWidth="20"
          strokeLinecap="round"
        />
        <path
          d="M48 48h0M0 0h0M96 0h0M0 96h0M96 96h0"
          stroke="#c48c30"
          strokeWidth="8"
          strokeLinecap="round"
        />
      </>,
      "scale(.9 .6)",
    ),
    lamp: glow("#ffb347"),
    diner: down("#f5c673", "#b9702a"),
    ceiling: down("#0d0603ee", "#0d060300"),
  });
  return (
    <Scene wall={paint.panels} floor={paint.carpet}>
      {defs}
      <path d="M0 0h1600v150H0Z" fill={paint.ceiling} />
      <CoffeeShop lit={paint.diner} />
      {times(3, (nth) => (
        <SlotMachine nth={nth} light={paint.lamp} />
      ))}
      <BothSides>
        <ellipse cx="230" cy="350" rx="300" ry="70" fill={paint.lamp} opacity=".3" />
        <circle cx="530" cy="100" r="170" fill={paint.lamp} opacity=".6" />
        <path d="M530 0v56" stroke="#b98a35" strokeWidth="2" />
        <circle cx="530" cy="86" r="11" fill="#fff3cf" />
        <path
          d="M496 86c2-20 16-30 34-30s32 10 34 30Z"
          fill="#e39a30"
          stroke="#6b3a12"
          strokeWidth="2"
        />
        <path
          d="M513 86q2-22 17-30 15 8 17 30M530 56v30M499 76h62"
          fill="none"
          stroke="#6b3a12"
          strokeWidth="1.5"
        />
      </BothSides>
      <path d="M0 0h1600v14H0Z" fill="#1a0c05" />
      <path
        d="M10 8h1590"
        stroke="#ffdc8f"
        strokeWidth="5"
        strokeDasharray="0 20"
        strokeLinecap="round"
        opacity=".8"
      />
    </Scene>
  );
}
