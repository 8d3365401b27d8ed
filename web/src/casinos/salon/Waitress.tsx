import { type Complexion, Face } from "../Face";
import { BODY, Figure, Head, Neck, Tray } from "../Figure";
import { across, times, usePaints } from "../paints";

const LOOK: Complexion = {
  skin: "#f3d2b8",
  shade: "#dfb094",
  crease: "#b9836a",
  cheek: "#e06a6a",
  lips: "#a81c34",
  iris: "#55703f",
  brows: "#2e1c16",
  jaw: -1,
  nose: 0.85,
  mouth: 0.88,
};

/** Margaux: a dark bob, pearls, an ivory mess jacket, and a napkin over her arm. */
export default function Margaux() {
  const [defs, paint] = usePaints({
    ivory: across("#fbf3df", "#eee2c6", "#cdbd9b"),
    midnight: across("#24457a", "#17305a", "#0d1c38"),
    hair: across("#47291e", "#2a1813", "#1a0f0c"),
  });
  return (
    <Figure>
      {defs}
      <path d="M-42 320C-62 380-72 470-80 600H80C72 470 62 380 42 320Z" fill={paint.midnight} />
      <path
        d="M-22 350q-16 120-20 250M4 350q0 130 2 250M28 350q16 120 22 250"
        fill="none"
        stroke="#09142b"
        strokeWidth="2.5"
        opacity=".55"
      />
      <Head tilt={-3}>
        <path
          d="M0 42c34 0 46 26 46 56q3 30-12 40h-68q-15-10-12-40c0-30 12-56 46-56Z"
          fill="#1a0f0c"
        />
      </Head>
      <path d={BODY.torso} fill={paint.midnight} />
      <Neck look={LOOK} />
      <path d="M-23 180q23 34 46 0L0 250Z" fill="#17305a" />
      <path
        d="M-16 168q16 30 32 0"
        fill="none"
        stroke="#fffdf6"
        strokeWidth="4.6"
        strokeDasharray="0 4.8"
      />
      <g fill={paint.ivory} stroke="#b9a780" strokeWidth=".8">
        <path d={BODY.trayUpperArm} />
        <path d={BODY.trayForearm} />
        <path d="M-19 166-56 182c-3 20 0 42 2 60 2 30 11 56 10 84l-5 20 35 14L0 336l14 24 35-14-5-20c-1-28 8-54 10-84 2-18 5-40 2-60L19 166C22 204 12 240 0 268-12 240-22 204-19 166Z" />
      </g>
      <path
        d="M-19 165C-44 196-34 232 0 274c34-42 44-78 19-109C22 204 12 240 0 266-12 240-22 204-19 165Z"
        fill="#fffaf0"
        stroke="#c9a758"
        strokeWidth="1.8"
      />
      {times(4, (i) => (
        <circle cx={i % 2 ? 12 : -12} cy={i < 2 ? 286 : 308} r="3.2" fill="#b8903a" />
      ))}
      <path d="m38 218 4 7-4 7-4-7Z" fill="#b8903a" />
      <path
        d="M8 318c-10-4-22-4-34 2q-4 4 2 4l-6 4q-1 4 4 3-3 5 4 4c10 1 22 1 30-2Z"
        fill={LOOK.skin}
        stroke={LOOK.shade}
        strokeWidth=".8"
      />
      <path
        d="M52 181c16 2 22 17 24 39 2 30 8 70 8 96 0 16-10 20-22 20l-56-1-1-19 52-8c-3-24-8-50-8-74Z"
        fill={paint.ivory}
        stroke="#b9a780"
        strokeWidth=".8"
      />
      <path d="m11 316 1 18" stroke="#c9a758" strokeWidth="3" />
      <path d="M22 312q14-6 30-5l4 94-33 5Z" fill="#fff" stroke="#cfc8b8" strokeWidth=".8" />
      <path d="m24 394 31-5m-31 0 31-5" stroke="#24457a" strokeWidth="1.4" />
      <Tray look={LOOK} top="#e9edf2" rim="#9aa3b0" glasses={["wine", "flute"]} />
      <path d="m-131 248 15-6" stroke="#c9a758" strokeWidth="3" />
      <Head tilt={-3}>
        <Face look={LOOK} />
        <path
          d="M0 42c34 0 46 26 46 56 2 22-6 36-24 36 10-14 11-38 5-52C18 78 14 72 12 66 4 78-14 82-28 84c-5 14-3 36 6 50-18 0-26-14-24-36 0-30 12-56 46-56Z"
          fill={paint.hair}
        />
        <path
          d="M6 52C-10 52-28 62-35 80M4 60q-10 12-26 17M20 54q16 12 19 40M-39 96q-1 18 6 28"
          fill="none"
          stroke="#7a4d38"
          strokeWidth="1.4"
          opacity=".8"
        />
        <path d="m27 70 12 8" stroke="#fffdf6" strokeWidth="4" strokeDasharray="0 4.4" />
        <circle cx="-17" cy="121" r=".8" fill="#5a3426" />
      </Head>
    </Figure>
  );
}
