import { type Complexion, Face } from "../Face";
import { BODY, Figure, Head, Neck, Tray } from "../Figure";
import { across, times, usePaints } from "../paints";

const LOOK: Complexion = {
  skin: "#efc2a2",
  shade: "#d9a180",
  crease: "#b3765a",
  cheek: "#e0564d",
  lips: "#bd2f35",
  iris: "#4c7a8c",
  brows: "#8d8480",
  jaw: 3.5,
  nose: 1.1,
  mouth: 1.05,
};

/** Dot: silver curls, cat's-eye glasses, a waistcoat and bow tie, a pencil behind her ear. */
export default function Dot() {
  const [defs, paint] = usePaints({
    shirt: across("#fffaf0", "#f3ead8", "#d6cab4"),
    waistcoat: across("#b52a29", "#9c1f22", "#661217"),
    skirt: across("#37323a", "#232027", "#17151a"),
    silver: across("#f2f0ee", "#cfccd0", "#a09ca6"),
  });
  return (
    <Figure>
      {defs}
      <path
        d="M-47 330C-60 366-70 400-69 450l7 150H62l7-150c1-50-9-84-22-120Z"
        fill={paint.skirt}
      />
      <path d="M-50 350H50l8 104q-58 22-116 0Z" fill={paint.shirt} />
      <path d="M-54 442q54 20 108 0" fill="none" stroke="#b52a29" strokeWidth="3" />
      <path d="m-34 384 24-2 2 26-24 2Z" fill="#bfe0cc" />
      <path d="M-40 398h44v24q-22 10-44 0Z" fill="#eee3cd" stroke="#c9bca3" />
      <path
        d="M-24 480q-4 60-2 120M30 480q4 60 0 120"
        fill="none"
        stroke="#0e0c10"
        strokeWidth="2"
        opacity=".6"
      />
      <Neck look={LOOK} />
      <g fill={paint.shirt} stroke="#c9bca3" strokeWidth=".8">
        <path d={BODY.trayUpperArm} />
        <path d={BODY.trayForearm} />
        <path d={BODY.akimboUpperArm} />
        <path d={BODY.akimboForearm} />
        <path d={BODY.torso} />
      </g>
      <path
        d="M-22 171-48 181c5 22 2 40-8 56 0 36 8 60 8 88l-5 26 37 16L0 348l16 19 37-16-5-26c0-28 8-52 8-88-10-16-13-34-8-56L22 171C22 210 12 236 0 258-12 236-22 210-22 171Z"
        fill={paint.waistcoat}
      />
      <path
        d="M-22 172C-22 210-12 236 0 258c12-22 22-48 22-86M0 258v90M-40 318l22 3M40 318l-22 3"
        fill="none"
        stroke="#e6bd63"
        strokeWidth="1.8"
      />
      {times(4, (i) => (
        <circle cx="5" cy={270 + i * 22} r="3" fill="#f3d68d" />
      ))}
      <rect x="22" y="226" width="28" height="13" rx="3" fill="#f3d68d" />
      <text x="36" y="236" fontSize="9.5" fontWeight="800" fill="#451208">
        DOT
      </text>
      <path
        d="M-16 160 0 172l16-12 6 12-11 14L0 174l-11 12-11-14Z"
        fill="#fffdf6"
        stroke="#c9bca3"
        strokeWidth=".8"
      />
      <path d="M0 176-17 168q-4 9 0 18L0 179l17 7q4-9 0-18Z" fill="#1b181d" />
      <rect x="-4" y="172" width="8" height="10" rx="3" fill="#37323a" />
      <path d="M0 198h0M0 218h0" stroke="#a89b83" strokeWidth="3" />
      <path d={BODY.akimboHand} fill={LOOK.skin} />
      <Tray look={LOOK} top="#b9854a" rim="#5a3418" glasses={["coffee", "beer"]} />
      <path
        d="m-134 244 17-6 5 11-19 7ZM57 353l15 11 6-10-16-11Z"
        fill="#fffdf6"
        stroke="#c9bca3"
      />
      <Head tilt={-4}>
        <path
          d="M-30 120c-16-2-20-18-14-28-10-12-6-28 4-34-2-18 14-28 26-25 10-10 30-8 37 3 16 0 26 16 20 29 10 8 8 22 2 28 5 12 0 25-15 27Z"
          fill={paint.silver}
        />
        <path d="m26 100 26-28" stroke="#f0b429" strokeWidth="3.5" />
        <path d="m51 73 2-2" stroke="#e58a8a" strokeWidth="3.5" />
        <Face look={LOOK} beaming />
        <path
          d="M-9 116q-7 4-8 12M9 116q7 4 8 12M-10 78q10-3 20 0M-6 140q6 2 12 0M-21 106q5 3 10 1M21 106q-5 3-10 1"
          fill="none"
          stroke={LOOK.crease}
          strokeWidth=".9"
          opacity=".7"
        />
        <path
          d="M-34 96c-10-22-4-46 18-52 22-10 60 0 50 52-6-6-8-14-8-20-8 0-12-4-14-9-10 8-26 8-34 4-2 10-6 18-12 25Z"
          fill={paint.silver}
        />
        <path
          d="M-24 64c2-14 18-20 30-14M-12 66c8-2 18-6 20-12M16 52c10 0 16 8 14 18M-38 78q-2-12 7-18M-22 44q8-8 20-5M12 40q10 0 16 8M38 74q4 8-1 14M-40 100q-1 9 6 12M40 100q1 9-6 12"
          fill="none"
          stroke="#8f8b96"
          strokeWidth="1.3"
        />
        <path
          d="M-4 98q4-3 8 0M4 98c2-7 16-6 28-7-2 12-7 17-15 17S4 104 4 98ZM-4 98c-2-7-16-6-28-7 2 12 7 17 15 17s13-4 13-10Z"
          fill="#fff"
          fillOpacity=".1"
          stroke="#8f1d22"
          strokeWidth="1.8"
        />
        <path d="M-33 117h0M33 117h0" stroke="#fffaf0" strokeWidth="7" />
      </Head>
    </Figure>
  );
}
