import { glow, times, usePaints } from "./paints";

export interface Complexion {
  skin: string;
  shade: string;
  /** The darkest tone: nostrils and creases. */
  crease: string;
  cheek: string;
  lips: string;
  iris: string;
  brows: string;
  /** How far the jaw stands out from the plain oval. */
  jaw: number;
  /** Widths, where 1 is middling. */
  nose: number;
  mouth: number;
}

function Eye({ look, side }: { look: Complexion; side: number }) {
  // Both eyes look the same way, towards the table, though one is drawn mirrored.
  const gaze = 15 - side * 0.7;
  return (
    <g transform={`scale(${side} 1)`} strokeLinecap="round">
      <path d="M7 99q6-10 18-3l-1 3Z" fill={look.shade} />
      <path d="M8 101q6.5-8 15.5-1.500Q16 105 8 101Z" fill="#fdf8f0" />
      <circle cx={gaze} cy="99.6" r="3.5" fill={look.iris} />
      <circle cx={gaze} cy="99.6" r="1.7" fill="#120a08" />
      <circle cx={gaze - side * 1.2} cy="98.7" r=".9" fill="#fff" />
      <path
        d="M7.4 101.200Q14 92 23 98l3.6-1.600q-1 3-3.3 3.800Q15 94 7.4 101.200Z"
        fill="#1d110d"
      />
      <path d="M10 103q6 2.2 12-1.4" fill="none" stroke={look.crease} strokeWidth=".6" />
      <path
        d="M6.5 90.500Q17 83.5 27 90.5 17 86.8 7 92.800Z"
        fill={look.brows}
        stroke={look.brows}
        strokeWidth=".6"
      />
    </g>
  );
}

/** A face centred on x = 0, from the crown at y = 52 to the chin at y = 146. */
export function Face({ look, beaming }: { look: Complexion; beaming?: boolean }) {
  const [defs, paint] = usePaints({ blush: glow(look.cheek) });
  const { jaw } = look;
  const rightCheek = `C33 106 ${31 + jaw / 2} 118 ${25 + jaw} 128S${9 + jaw} 146 0 146`;
  const leftCheek = `S${-19 - jaw * 1.5} 138 ${-25 - jaw} 128-33 106-33 92`;
  return (
    <>
      {defs}
      <path d="M-31 98c-9-5-9 14 1 18ZM31 98c9-5 9 14-1 18Z" fill={look.shade} />
      <path
        d={`M0 52c22 0 33 16 33 40${rightCheek}${leftCheek}c0-24 11-40 33-40Z`}
        fill={look.skin}
      />
      <path
        d={`M26 62q8 12 7 30${rightCheek}C24 134 33 100 26 62Z`}
        fill={look.shade}
        opacity=".6"
      />
      {times(2, (i) => (
        <>
          <ellipse cx={i ? 19 : -19} cy="114" rx="13" ry="10" fill={paint.blush} opacity=".5" />
          <Eye look={look} side={i ? 1 : -1} />
        </>
      ))}
      <g transform={`scale(${look.nose} 1)`}>
        <path d="M3 98q0 11 3.5 16.500L2 117q1-9 1-19Z" fill={look.shade} />
        <path
          d="M-5.5 116q1.5 2 3 1.500Q0 120 2.5 117.500q2 .5 3-1.5"
          fill="none"
          stroke={look.crease}
          strokeWidth="1.1"
          strokeLinecap="round"
        />
      </g>
      <g transform={`scale(${look.mouth} 1)`}>
        {beaming ? (
          <>
            <path
              d="M-13.5 125q8-.5 11-1.200L0 124.600l2.5-.8q3 .7 11 1.200C8 139-8 139-13.5 125Z"
              fill={look.lips}
            />
            <path d="M-11 126.200q11 2.3 22 0C6 133-6 133-11 126.200Z" fill="#fffaf2" />
          </>
        ) : (
          <>
            <path
              d="M-12 126.500q6-.5 9-2.700l3 1 3-1q3 2.2 9 2.700C7 137-7 137-12 126.500Z"
              fill={look.lips}
            />
            <path
              d="M-12.5 126q12.5 6 25 0"
              fill="none"
              stroke="#3d0d10"
              strokeOpacity=".7"
              strokeLinecap="round"
            />
            <path
              d="M-3 132h5"
              stroke="#fff"
              strokeOpacity=".35"
              strokeWidth="1.2"
              strokeLinecap="round"
            />
          </>
        )}
      </g>
    </>
  );
}
