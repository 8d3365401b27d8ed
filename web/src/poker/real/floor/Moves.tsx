import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { IconButton } from "../../../ui";
import { seatedAt, seatOf, tablesOf, useRealNight } from "../players";

/** In milliseconds: long enough to finish a hand, rack up and walk over. */
const NEWS_FOR = 3 * 60_000;
/** As many as fit under a laptop's whole clock. */
const SHORT_LIST = 4;

/** Who has been given a new seat in the last few minutes, and after `since`. */
export function useMoves(since = 0) {
  const { real, playing, find, now } = useRealNight();
  const [, redraw] = useState(0);
  const moves = (real.floor?.moves ?? []).filter(
    ({ at }) => at > Math.max(since, now() - NEWS_FOR),
  );
  const oldest = moves[0]?.at;
  useEffect(() => {
    if (oldest === undefined) return;
    const timer = setTimeout(() => redraw((count) => count + 1), oldest + NEWS_FOR - now() + 50);
    return () => clearTimeout(timer);
  });

  const latest = Math.max(0, ...moves.map(({ at }) => at));
  const tables = tablesOf(playing).map(({ table }) => table);
  const broken = moves.find(
    ({ at, from_table }) => at === latest && from_table && !tables.includes(from_table),
  );
  const breaking = tables.length === 1 ? "The final table" : `Table ${broken?.from_table} breaks`;
  const [first = null, second] = tables;
  // The final table is listed whole, with anyone who drew the seat they had.
  const moved =
    broken && !second
      ? seatedAt(playing, first)
      : moves.flatMap(({ player }) => find(player) ?? []);
  return { title: broken ? breaking : "New seats", moved, latest };
}

export function Waiting() {
  const waiting = useRealNight().real.floor?.waiting ?? [];
  if (waiting.length === 0) return null;
  const who = waiting.length > 1 ? `Tables ${waiting.join(", ")}` : `Table ${waiting[0]}`;
  return <p className="real-waiting">{who}: wait for a player before you deal.</p>;
}

/** For a host, to read out. */
export function Moves() {
  const { host } = useRealNight();
  const [told, setTold] = useState(0);
  const { title, moved, latest } = useMoves(told);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (latest) panel.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  if (!host || moved.length === 0) return null;
  return (
    <section
      className="real-notice real-moves"
      aria-label="Moves"
      data-long={moved.length > SHORT_LIST || undefined}
      ref={panel}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Everyone has been told" onClick={() => setTold(latest)} />
      </header>
      <ul>
        {moved.map((each) => (
          <li key={each.player}>
            <bdi>{each.name}</bdi> <b>{seatOf(each)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
