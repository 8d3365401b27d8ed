import { type Complexion, Face } from "../Face";
import { BODY, Figure, Head, Neck, Tray } from "../Figure";
import { across, glow, times, usePaints } from "../paints";

const LOOK: Complexion = {
  skin: "#96603f",
  shade: "#78472c",
  crease: "#4f2a18",
  cheek: "#c2405a",
  lips: "#8f1f45",
  iris: "#3d2212",
  brows: "#1d110d",
  jaw: 1,
  nose: 1.3,
  mouth: 1.1,
};

/** Simone: a high crown of curls, gold hoops, a black cocktail dress, and a tray that glows. */
export default function Simone() {
  const [defs, paint] = usePaints({
    satin: across("#1a2c3d", "#302c40", "#16141d", "#0e0c13", "#2e1630"),
    hair: across("#2e2430", "#17111a", "#2e1626"),
    light: glow("#4fe8f5"),
  });
  return (
    <Figure>
      {defs}
      <circle cx="-128" cy="186" r="62" fill={paint.light} />
      <path d="M-52 560l4 40h42l2-40ZM4 560l2 40h42l4-40Z" fill={LOOK.shade} />
      <g fill={LOOK.skin}>
        <path d={BODY.torso} />
        <path d={BODY.trayUpperArm} />
        <path d={BODY.trayForearm} />
      </g>
      <Neck look={LOOK} />
      <path d="M-50 236c-5 26-14 50-25 76l-3-12c10-18 20-42 28-64Z" fill={LOOK.shade} />
      <path
        d="M-17 168q17 8 34 0c6 24 18 44 36 60 4 34-12 64-12 96 8 32 24 58 24 100 0 50-6 104-9 158q-56 12-112 0c-3-54-9-108-9-158 0-42 16-68 24-100 0-32-16-62-12-96 18-16 30-36 36-60Z"
        fill={paint.satin}
      />
      <g fill="none">
        <path
          d="M-53 228c-4 34 12 64 12 96-8 32-24 58-24 100 0 50 6 104 9 158"
          stroke="#4fe8f5"
          strokeWidth="1.6"
          opacity=".75"
        />
        <path
          d="M53 228c4 34-12 64-12 96 8 32 24 58 24 100 0 50-6 104-9 158"
          stroke="#ff5fb8"
          strokeWidth="1.6"
          opacity=".75"
        />
        <path
          d="M34 336C10 372-24 396-58 408M38 342C26 400-6 450-54 486M40 350c4 80-6 160-22 234M-10 182q-8 30-24 56M10 182q8 30 24 56"
          stroke="#5d5578"
          strokeWidth="1.4"
          opacity=".55"
        />
        <path d="M-41 324q41 9 82 0" stroke="#e6bd63" strokeWidth="5" strokeLinecap="butt" />
        <path d="M-16 168q16 9 32 0" stroke="#e6bd63" strokeWidth="5" />
      </g>
      <g fill={LOOK.skin}>
        <path d={BODY.restingArm} />
        <path d={BODY.restingHand} />
      </g>
      <path
        d="M50 234c3 40 6 60 6 82 1 30 6 62 10 94l3-1c-3-36-8-62-8-94q-2-50-11-81Z"
        fill={LOOK.shade}
      />
      <path
        d="M58 186q13 8 14 34M-58 186q-14 8-17 34"
        fill="none"
        stroke="#d99a78"
        strokeWidth="1.6"
        opacity=".7"
      />
      <path d="M65 400h15M65 405h15" stroke="#f3d68d" strokeWidth="2.4" />
      <Tray look={LOOK} top="#e6fdff" rim="#35cfe6" glasses={["martini", "flute"]} />
      <Head tilt={4}>
        {times(7, (i) => (
          <circle
            cx={-32.5 * Math.cos(i * 0.571 - 0.286)}
            cy={43.5 - 21 * Math.sin(i * 0.571 - 0.286)}
            r="10.5"
            fill="#8a5fc0"
          />
        ))}
        <g fill={paint.hair}>
          <ellipse cy="44" rx="33" ry="24" />
          {times(11, (i) => (
            <circle cx={32 * Math.cos(i * 0.571)} cy={44 + 21 * Math.sin(i * 0.571)} r="10" />
          ))}
        </g>
        {times(12, (i) => (
          <path
            d={`M${((i * 23) % 56) - 31} ${27 + ((i * 11) % 20)}q3-5 7-1`}
            fill="none"
            stroke="#5d4560"
            strokeWidth="1.1"
          />
        ))}
        <Face look={LOOK} />
        <path
          d="M-33 100C-42 66-26 47 0 47s42 19 33 53C30 80 20 68 0 68s-30 12-33 32Z"
          fill={paint.hair}
        />
        <path d="M-27 57q27-20 54 0" fill="none" stroke="#e6bd63" strokeWidth="3.5" />
        <g fill="none" stroke="#f3d68d" strokeWidth="2">
          <ellipse cx="-34" cy="126" rx="6" ry="11" />
          <ellipse cx="34" cy="126" rx="6" ry="11" />
        </g>
      </Head>
    </Figure>
  );
}
