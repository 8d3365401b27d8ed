import { ShieldCheck } from "lucide-react";
import { useState } from "react";
import { formatCompact, formatMoney, PlayingCard } from "../../ui";
import { useTable } from "../context";
import type { Geometry } from "./layout/geometry";
import { centredOn, pixels } from "./layout/pixels";
import "./furniture.css";

const TUBES = [
  "#67369e",
  "#1f2026",
  "#1f2026",
  "#1b8a4a",
  "#1b8a4a",
  "#2260b8",
  "#2260b8",
  "#c2272b",
  "#c2272b",
  "#ece6d6",
].map((colour, at) => ({ colour, at, full: 62 + ((at * 37) % 36) }));

function ChipTray({ table }: { table: Geometry }) {
  return (
    <div className="bj-tray" style={centredOn(table.tray)} aria-hidden>
      {TUBES.map(({ colour, at, full }) => (
        <span key={at}>
          <span style={{ backgroundColor: colour, height: `${full}%` }} />
        </span>
      ))}
    </div>
  );
}

function Discards({ table }: { table: Geometry }) {
  const { shoe, round } = useTable().view;
  const pile = round?.shoe === shoe.number ? round.first_position : shoe.dealt;
  const height = Math.min(1, pile / shoe.size) * table.discards.height * 0.2;
  return (
    <div
      className="bj-discards"
      style={{
        ...centredOn(table.discards),
        ...pixels({ pile: height, "card-width": table.discards.width * 0.7 }),
      }}
    >
      {pile > 0 && <PlayingCard card={null} aria-hidden />}
    </div>
  );
}

function Limits({ table }: { table: Geometry }) {
  const { settings, felt_notes } = useTable().view;
  const { min_bet, max_bet } = settings;
  const { x, y, width, height } = table.discards;
  if (table.layout === "wide") {
    return (
      <p className="bj-placard" style={{ right: table.width - x + width * 0.8, top: y }}>
        <small>Table limits</small> {formatMoney(min_bet)} to {formatMoney(max_bet)}
        {felt_notes.map((note) => (
          <small key={note} className="bj-placard-rule" aria-hidden>
            {note}
          </small>
        ))}
      </p>
    );
  }
  return (
    <p className="bj-caption" style={{ left: x, top: y + height / 2 + 2 }}>
      <span className="sr-only">Table limits </span>${formatCompact(min_bet / 100)}–$
      {formatCompact(max_bet / 100)}
    </p>
  );
}

/** The shoe, from above. Its cards run down to the mouth, and the cut card with them. */
function Shoe({ table }: { table: Geometry }) {
  const { view, open } = useTable();
  const { shoe } = view;
  const hasCutCard = !view.settings.rules.continuous_shuffle;
  const along = (cards: number) => 50 + (Math.max(0, cards) / shoe.size) * 88;
  const [end, cut] = [along(shoe.size - shoe.dealt), along(shoe.cut - shoe.dealt)];
  return (
    <button
      type="button"
      className="bj-shoe"
      style={{ ...centredOn(table.shoe), ...pixels({ "card-width": table.shoe.width * 0.275 }) }}
      onClick={() => open("shoe")}
    >
      <span className="bj-shoe-body" aria-hidden>
        <svg viewBox="0 0 150 96" aria-hidden="true">
          <path
            d="M2 17 44 7h99a6 6 0 0 1 6 6v70a6 6 0 0 1-6 6H44L2 79Z"
            fill="#15110f"
            stroke="var(--wood-light)"
            strokeWidth="2"
          />
          <path d="M48 14h95v68H48z" fill="#040303" />
          <path d={`M50 48H${end}`} stroke="#f3ecd9" strokeWidth="62" />
          <path d={`M50 48H${end}`} stroke="#8b8168" strokeWidth="62" strokeDasharray=".5 1.3" />
          <path d={`M${end} 18h5v60h-5z`} fill="var(--wood)" />
          {hasCutCard && shoe.dealt < shoe.cut && (
            <path d={`M${cut} 11v74`} stroke="#ffd21f" strokeWidth="3" />
          )}
          <path d="M48 14h95v20H48z" fill="#fff" opacity=".13" />
          <path d="M46 8v80" stroke="var(--wood-light)" strokeWidth="5" />
        </svg>
        <PlayingCard card={null} />
        {hasCutCard && shoe.dealt >= shoe.cut && <span className="bj-cut-card" />}
      </span>
      <span className="bj-caption" data-stacked={shoe.stacked || undefined}>
        {shoe.stacked ? (
          "Stacked shoe"
        ) : (
          <>
            <ShieldCheck size="1.1em" aria-hidden />
            <span className="bj-shoe-number">Shoe {shoe.number} · </span>
            {shoe.commitment.slice(0, 6)}
          </>
        )}
      </span>
    </button>
  );
}

const RIFFLE = Array.from({ length: 14 }, (_, nth) => nth);

/** Plays once for each new shoe, and when the discards go back in. */
function Shuffle({ table }: { table: Geometry }) {
  const { view, gesture } = useTable();
  const [played, setPlayed] = useState(view.shoe.number);
  // The result has its moment first.
  if (gesture === "pay" || (view.shoe.number === played && gesture !== "shuffle")) return null;
  const { centre, print, dealer, shoe } = table;
  const y = print[1]?.y ?? dealer.y;
  const lengths = { x: centre, y, "to-x": shoe.x - centre, "to-y": shoe.y - y };
  return (
    <div
      key={view.shoe.number}
      className="bj-shuffle"
      style={pixels({ ...lengths, "card-width": dealer.card * 0.75 })}
      onAnimationEnd={(event) =>
        event.target === event.currentTarget && setPlayed(view.shoe.number)
      }
      aria-hidden
    >
      {RIFFLE.map((nth) => (
        <PlayingCard key={nth} card={null} style={{ animationDelay: `${nth * 32}ms` }} />
      ))}
    </div>
  );
}

export function Furniture({ table }: { table: Geometry }) {
  return (
    <>
      <ChipTray table={table} />
      <Discards table={table} />
      <Limits table={table} />
      <Shoe table={table} />
      <Shuffle table={table} />
    </>
  );
}
