import courts from "virtual:courts";
import { useId } from "react";
import { SUIT_PATHS, type Suit } from "./suits";

type Spot = [x: number, y: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((y): Spot[] => [
    [-37, y],
    [37, y],
  ]);
const middle = (...rows: number[]) => rows.map((y): Spot => [0, y]);

const PIPS: Record<string, Spot[]> = {
  2: middle(-96, 96),
  3: middle(-96, 0, 96),
  4: pairs(-96, 96),
  5: [...pairs(-96, 96), ...middle(0)],
  6: pairs(-96, 0, 96),
  7: [...pairs(-96, 0, 96), ...middle(-48)],
  8: [...pairs(-96, 0, 96), ...middle(-48, 48)],
  9: [...pairs(-105, -35, 35, 105), ...middle(0)],
  T: [...pairs(-105, -35, 35, 105), ...middle(-70, 70)],
};

function Pip({ suit, at: [x, y], size }: { suit: Suit; at: Spot; size: number }) {
  return <path d={SUIT_PATHS[suit]} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

/** The rank is an outline, not text: it needs no font, and is not read out twice. */
const RANK_STROKES: Record<string, string> = {
  A: "M-15 25 0-24h0L15 25M-10 11h20M-20 25h11M9 25h11",
  2: "M-14-11c0-19 28-19 28-1C14 2-14 8-14 25h29v-6",
  3: "M-13-19v-6h26L-2-5c22-2 22 31 1 31-7 0-12-4-14-9",
  4: "M7 25v-50L-17 11h35M0 25h14",
  5: "M13-25h-24l-2 23C-3-11 15-7 15 9c0 21-24 21-29 9",
  6: "M11-22C-2-31-15-20-15 4c0 15 5 22 15 22S15 19 15 10C15-11-11-11-15 6",
  7: "M-15-18v-7h30C4-10-3 6-3 25",
  8: "M0-3c-17 0-17-23 0-23S17-3 0-3c-20 0-20 29 0 29S20-3 0-3Z",
  9: "M-11 22C2 31 15 20 15-4c0-15-5-22-15-22S-15-19-15-10C-15 11 11 11 15-6",
  T: "M-17-25v50M-3-12c0-18 23-18 23 0v24c0 18-23 18-23 0Z",
  J: "M0-25h17M9-25v37c0 18-23 18-23 1",
  Q: "M-15-10c0-21 30-21 30 0v20c0 21-30 21-30 0ZM-1 11c8 1 8 17 19 17",
  K: "M-12-25v50M13-25-12 6M-2-5l16 30M-18-25h12M-18 25h12M7-25h11M8 25h11",
};

function Index({ rank, suit }: { rank: string; suit: Suit }) {
  return (
    <>
      <path className="card-rank" d={RANK_STROKES[rank]} transform="translate(-92 -130)" />
      <Pip suit={suit} at={[-92, -70]} size={43} />
    </>
  );
}

function Ace({ suit }: { suit: Suit }) {
  if (suit !== "S") return <Pip suit={suit} at={[0, 0]} size={112} />;
  return (
    <>
      <Pip suit="S" at={[0, 0]} size={160} />
      <g fill="none" stroke="#e6bd63" strokeWidth="2" strokeLinecap="round">
        <path d="M0-60C16-34 60-14 60 19c0 17-12 28-25 28C20 47 9 37 0 18-9 37-20 47-35 47c-13 0-25-11-25-28C-60-14-16-34 0-60Z" />
        <path d="M0 8C8-8 40-6 42 17c1 15-19 18-20 6 0-6 6-8 9-5M0 8C-8-8-40-6-42 17c-1 15 19 18 20 6 0-6-6-8-9-5" />
        <path d="M0-36 8-21 0-6-8-21Z" fill="#e6bd63" />
      </g>
    </>
  );
}

/** Cut away at two corners, to leave room for the large indices. */
const COURT_FRAME = "M-64-146H92V38H76Q64 38 64 50V146H-92V-38h16q12 0 12-12Z";

function Middle({ rank, suit }: { rank: string; suit: Suit }) {
  const clip = useId();
  const picture = courts[rank + suit];
  if (picture) {
    return (
      <>
        <clipPath id={clip}>
          <path d={COURT_FRAME} />
        </clipPath>
        <path d={COURT_FRAME} fill="#f8efd6" />
        <image
          clipPath={`url(#${clip})`}
          href={picture}
          x="-92"
          y="-146"
          width="184"
          height="292"
          preserveAspectRatio="none"
        />
        <path d={COURT_FRAME} fill="none" stroke="#27407c" strokeWidth="2" />
      </>
    );
  }
  if (rank === "A") return <Ace suit={suit} />;
  return PIPS[rank]?.map(([x, y]) => (
    <g key={`${x} ${y}`} transform={y > 0 ? "rotate(180)" : undefined}>
      <Pip suit={suit} at={[x, -Math.abs(y)]} size={rank === "T" || rank === "9" ? 48 : 54} />
    </g>
  ));
}

const CARD = "-125 -175 250 350";

/** Holds a full face and a plain one for small cards. The style sheet shows one of them. */
export function CardFace({ card }: { card: string }) {
  const rank = card.charAt(0);
  const suit = card.charAt(1) as Suit;
  return (
    <span className="card-face" data-suit={suit}>
      <svg className="card-full" viewBox={CARD} aria-hidden="true">
        <Middle rank={rank} suit={suit} />
        <Index rank={rank} suit={suit} />
        <g transform="rotate(180)">
          <Index rank={rank} suit={suit} />
        </g>
      </svg>
      <svg className="card-plain" viewBox={CARD} aria-hidden="true">
        <path
          className="card-rank"
          d={RANK_STROKES[rank]}
          transform="translate(-68 -102) scale(1.8)"
        />
        <Pip suit={suit} at={[-68, -5]} size={66} />
        <Pip suit={suit} at={[38, 82]} size={132} />
      </svg>
    </span>
  );
}
