import { across, down, glow, times, usePaints } from "../paints";
import { Neon } from "../scenery";

export default function Sign() {
  const [defs, paint] = usePaints({
    glass: down("#241447", "#0c0820"),
    edge: across("#4fe8f5", "#a36bff", "#ff5fb8"),
    sunset: down("#ffc46b", "#ff5fa8", "#7a3df0"),
    halo: glow("#a04dff"),
  });
  return (
    <svg viewBox="0 0 400 200" aria-hidden="true">
      {defs}
      <ellipse cx="200" cy="100" rx="200" ry="100" fill={paint.halo} />
      <rect
        x="40"
        y="42"
        width="348"
        height="124"
        rx="18"
        fill={paint.glass}
        stroke={paint.edge}
        strokeWidth="3"
      />
      <circle cx="82" cy="102" r="70" fill={paint.sunset} stroke="#fff" strokeWidth="2.5" />
      {times(4, (i) => (
        <path
          d={`M${[15, 21, 30, 45][i]} ${118 + i * 14}h${[134, 122, 104, 74][i]}`}
          stroke="#2a1258"
          strokeWidth={1.5 + i}
        />
      ))}
      <g transform="translate(80 110) scale(2.1)" fill="#150a33">
        <path d="M-6 29Q3 9 0-11h2.500Q7 10 0 29Z" />
        <path d="M1-11Q-14-22-25-4-12-14 1-11-8-30-21-22-8-22 1-11-2-30 8-34 3-23 1-11 12-29 23-19 11-20 1-11 19-17 25 1 15-10 1-11 14-5 14 9 9-3 1-11-13-7-15 8-9-4 1-11" />
      </g>
      <Neon colour="#4fe8f5" width={1.8}>
        <path d="M172 61h14m-7 0v15M196 61v15m0-8h12m0-7v15M230 61h-10v15h10m-10-8h8M244 69h122" />
      </Neon>
      <Neon colour="#ff5fb8" width={4.4}>
        <path d="M172 144V92h10c21 0 21 29 0 29h-10M202 144l19-52 19 52M254 92v52h22M289 144V92l18 34 18-34v52M367 97c-10-11-28-4-27 8 1 15 29 10 29 26 0 15-22 18-30 7" />
      </Neon>
    </svg>
  );
}
