import { useId } from "react";
import type { Schema } from "../../net/types";
import { counted } from "../../ui";

const FLOOR = 178;
const HEIGHT = 162;

/** Cards seen edge on. No stack is ever quite square. */
function Stack({ x, cards, each }: { x: number; cards: number; each: number }) {
  const edges = (parity: number) =>
    Array.from({ length: cards }, (_, n) => n)
      .filter((n) => n % 3 === parity)
      .map((n) => {
        const slip = Math.sin(n * 12.9) * 0.7 + Math.sin(n * 0.21) * 0.9;
        return `M${(x + slip).toFixed(1)} ${(FLOOR - (n + 0.5) * each).toFixed(2)}h92`;
      })
      .join("");
  const top = FLOOR - cards * each;
  return (
    <g strokeWidth={each * 1.15}>
      <rect x={x + 1} y={top} width={90} height={cards * each} fill="#ded5c0" />
      {["#fbf6e9", "#ebe3d0", "#b8ad96"].map((colour, parity) => (
        <path key={colour} d={edges(parity)} stroke={colour} />
      ))}
      <path d={`M${x} ${top}h92`} stroke="var(--card-back)" strokeWidth={1.2} />
    </g>
  );
}

interface DiscardTrayProps {
  tray: Schema<"DiscardTray">;
  /** Rules off each deck, once the question is answered. */
  measured: boolean;
}

/** The discard tray from the side, with a known stack beside it for scale. */
export function DiscardTray({ tray: { cards, decks }, measured }: DiscardTrayProps) {
  const glass = useId();
  const each = HEIGHT / (52 * decks);
  const scale = decks > 2 ? { cards: 52, name: "1 deck" } : { cards: 26, name: "½ deck" };
  const full = Math.round((100 * cards) / (52 * decks));
  const marks = Array.from({ length: decks }, (_, n) => n + 1);
  return (
    <svg
      className="drill-tray"
      viewBox="0 0 250 204"
      role="img"
      aria-label={`A discard tray for ${counted(decks, "deck")}, ${full}% full`}
    >
      <linearGradient id={glass}>
        <stop stopColor="#fff" stopOpacity={0.24} />
        <stop offset={0.18} stopColor="#fff" stopOpacity={0.03} />
        <stop offset={0.8} stopColor="#000" stopOpacity={0.1} />
        <stop offset={1} stopColor="#fff" stopOpacity={0.18} />
      </linearGradient>
      <ellipse cx={78} cy={FLOOR + 7} rx={66} ry={4} fill="#000" opacity={0.3} />
      <rect x={26} y={FLOOR - HEIGHT} width={104} height={HEIGHT} fill="#000" opacity={0.3} />
      <Stack x={32} cards={cards} each={each} />
      <rect x={26} y={FLOOR - HEIGHT} width={104} height={HEIGHT} fill={`url(#${glass})`} />
      <path
        d={`M26 ${FLOOR - HEIGHT}V${FLOOR}M130 ${FLOOR - HEIGHT}V${FLOOR}`}
        stroke="#d8f0ea"
        strokeOpacity={0.6}
        strokeWidth={4}
        strokeLinecap="round"
      />
      <rect x={19} y={FLOOR} width={118} height={7} rx={2} fill="#101614" stroke="#52605a" />
      <g transform="translate(0 7)">
        <ellipse cx={198} cy={FLOOR} rx={51} ry={3} fill="#000" opacity={0.3} />
        <Stack x={152} cards={scale.cards} each={each} />
      </g>
      <g fill="var(--felt-print)" fontSize={15} fontWeight={600} textAnchor="middle">
        <text x={78} y={202}>
          Holds {counted(decks, "deck")}
        </text>
        <text x={198} y={202}>
          {scale.name}
        </text>
        {measured &&
          marks.map((deck) => (
            <g key={deck} transform={`translate(0 ${FLOOR - deck * 52 * each})`}>
              <path d="M18 0H130" stroke="#c9962f" strokeDasharray="4 3" />
              <text x={9} y={5}>
                {deck}
              </text>
            </g>
          ))}
      </g>
    </svg>
  );
}
