import { across, down, glow, tiles, times, usePaints } from "../paints";
import { BothSides, Scene } from "../scenery";

const ARCH = "M-80 280V110a80 80 0 0 1 160 0v170Z";

function LakeWindow({ night, velvet }: { night: string; velvet: string }) {
  return (
    <g transform="translate(210 0)">
      <path d={ARCH} fill={night} />
      <path d="M-80 172l34-44 22 22 34-38 34 40 16-12 20 22v28H-80Z" fill="#15264a" />
      <path d="m10 112 13 15-9-2-5 6-4-7-8 3ZM-46 128l10 10-9-1-8 1Z" fill="#b9cbe8" />
      <path d="M-80 188H80v92H-80Z" fill="#1d3c69" />
      <path
        d="M-70 185H76"
        stroke="#ffd98a"
        strokeWidth="2.5"
        strokeDasharray="0 9 0 5 0 14"
        strokeLinecap="round"
      />
      <path d="M-30 198h26M4 208h34M-22 220h40M-2 234h22" stroke="#a9c4ea" opacity=".5" />
      <path
        d="M0 30v250M-80 110H80M-80 195H80M0 110l-56-57M0 110l56-57"
        stroke="#b8964a"
        strokeWidth="2.5"
      />
      <path d={ARCH} fill="none" stroke="#c9a758" strokeWidth="7" />
      {times(2, (side) => (
        <g transform={side ? "scale(-1 1)" : undefined}>
          <path d="M-132 14h96C-40 90-70 160-104 190q18 50 14 114h-42Z" fill={velvet} />
          <path
            d="M-133 184q16 12 31 4v30"
            fill="none"
            stroke="#e2c273"
            strokeWidth="4"
            strokeLinecap="round"
          />
          <path
            d="M-138 12H0c-20 46-118 46-138 0Z"
            fill="#651a2b"
            stroke="#c9a758"
            strokeWidth="2"
          />
        </g>
      ))}
    </g>
  );
}

function Chandelier({ light }: { light: string }) {
  return (
    <g transform="translate(490 96)" fill="none" stroke="#e2c273" strokeLinecap="round">
      <circle r="190" fill={light} stroke="none" opacity=".6" />
      <path d="M0-96V44" strokeWidth="3" />
      {times(6, (i) => {
        const x = (i - 2.5) * 27;
        const y = 8 - Math.abs(x) / 5;
        return (
          <>
            <path d={`M0 20Q${x} 52 ${x} ${y}m-6 0h12`} strokeWidth="2.5" />
            <path
              d={`M0-62Q${x / 4} 0 ${x} ${y}M${x} ${y + 10}Q${x * 0.8} 62 0 66`}
              stroke="#fff6de"
              strokeWidth="2.6"
              strokeDasharray="0 6"
            />
            <path d={`M${x} ${y - 2}v-15`} stroke="#fdf3d8" strokeWidth="4" />
            <circle cx={x} cy={y - 25} r="17" fill={light} stroke="none" />
            <path d={`M${x} ${y - 32}q6 11 0 12-6-1 0-12`} fill="#fffbe6" stroke="none" />
          </>
        );
      })}
      <path d="m0 64 6 12-6 12-6-12Z" fill="#fff6de" stroke="none" />
    </g>
  );
}

export default function Room() {
  const [defs, paint] = usePaints({
    damask: tiles(
      50,
      70,
      <>
        <path d="M0 0h50v70H0Z" fill="#11233f" />
        <path
          d="M25 0C25 18 50 17 50 35S25 52 25 70C25 52 0 53 0 35S25 18 25 0Z"
          fill="none"
          stroke="#1f3a60"
        />
        <path d="M25 23q6 8 2 12 8-4 8 3-6-1-10 9-4-10-10-9 0-7 8-3-4-4 2-12Z" fill="#1f3a60" />
      </>,
    ),
    parquet: tiles(
      120,
      40,
      <g stroke="#24140a">
        <path d="M0 0h120v40H0Z" fill="#58361a" />
        <path d="M60 0h60v40H60Z" fill="#472a14" />
        <path d="M0 0l60 40 60-40M0-20l60 40 60-40M0 20l60 40 60-40" fill="none" />
      </g>,
    ),
    night: down("#0b1838", "#3d5c96", "#d9a68a"),
    velvet: across("#3d0d18", "#7d2235", "#45101c", "#8a283c", "#4a111e", "#7d2235", "#3d0d18"),
    candle: glow("#ffd58a"),
  });
  return (
    <Scene wall={paint.damask} floor={paint.parquet}>
      {defs}
      <path d="M0 232h1600v68H0Z" fill="#0c1930" />
      <g fill="none" stroke="#8f7436">
        <path d="M0 232h1600M0 299h1600" strokeWidth="3" />
        {times(10, (i) => (
          <path d={`M${14 + i * 160} 246h132v40H${14 + i * 160}Z`} />
        ))}
      </g>
      <BothSides>
        <path
          d="M392 214V50q16 0 16-16h164q0 16 16 16v164Z"
          fill="#0c1930"
          fillOpacity=".5"
          stroke="#8f7436"
          strokeWidth="2"
        />
        <path d="M4 14h38v286H4Z" fill="#1c3154" stroke="#8f7436" />
        <path d="M14 30v254M23 30v254M32 30v254" stroke="#8f7436" />
        <LakeWindow night={paint.night} velvet={paint.velvet} />
        <Chandelier light={paint.candle} />
        <ellipse cx="200" cy="560" rx="320" ry="200" fill={paint.candle} opacity=".16" />
      </BothSides>
      <path d="M0 0h1600v14H0Z" fill="#8f7436" />
      <path d="M0 7h1600" stroke="#3d2f12" strokeWidth="6" strokeDasharray="5 7" />
    </Scene>
  );
}
