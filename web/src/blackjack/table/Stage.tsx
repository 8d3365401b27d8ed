import { useMemo, useRef } from "react";
import { formatMoney, useSize } from "../../ui";
import { useTable } from "../context";
import { Boxes } from "./Boxes";
import { Felt, Print } from "./Felt";
import { Furniture } from "./Furniture";
import { Hands } from "./Hands";
import { type Geometry, geometryOf } from "./layout/geometry";
import { pixels } from "./layout/pixels";
import { placeHands } from "./layout/placement";
import { Payouts } from "./Payouts";
import "./table.css";
import "./hands.css";
import "./motion.css";

/** Stands on the felt until there are cards. */
function Welcome({ table }: { table: Geometry }) {
  const { view, casino } = useTable();
  const { budget } = view.settings;
  const { y, card, reach } = table.dealer;
  const under = (table.print[4]?.y ?? 0) + 4;
  const place =
    table.layout === "upright"
      ? {
          top: under,
          height: (table.boxes[0]?.top ?? 0) - under,
          width: Math.min(table.width * 0.84, 480 * table.unit + 60),
        }
      : { top: y, height: card * 1.4, width: reach * (table.layout === "wide" ? 2.4 : 2) };
  if (!casino) return null;
  return (
    <div className="bj-welcome" style={place}>
      <h2>Welcome to {casino.name}</h2>
      <p>
        {budget === null
          ? casino.blurb
          : `A budget of ${formatMoney(budget)}? How sweet. The house will ignore it completely. ;)`}
      </p>
    </div>
  );
}

export function Stage() {
  const { view, layout, focus } = useTable();
  const stage = useRef<HTMLDivElement>(null);
  const measured = useSize(stage);
  const size = useMemo(() => measured ?? { width: innerWidth, height: innerHeight }, [measured]);
  const table = useMemo(() => geometryOf(size, layout), [size, layout]);
  const { round } = view;
  // Once a round is over, the viewer's own hand is the one to see.
  const settledFocus =
    round?.spots.find(({ seat }) => seat === focus?.seat)?.player === view.me?.player;
  const featured = view.phase !== "betting" || settledFocus ? focus : undefined;
  const hands = placeHands(table, round?.spots ?? [], featured, view.me?.player);
  const { y: lowest = 0, size: lettering = 0 } = table.print[2] ?? {};
  const covered = [...hands.values()]
    .flat()
    .some(
      ({ x, y, width }) =>
        y < lowest - 8 && Math.abs(x + width / 2 - table.centre) < 13 * lettering,
    );
  const { unit, pitch } = table;
  const chip = Math.max(30, (table.boxes[0]?.height ?? 0) * 0.68);
  const style = pixels({ unit, pitch, "chip-size": chip });
  return (
    <div className="bj-stage" ref={stage} style={style}>
      <Felt table={table} />
      <Print table={table} lines={view.felt} notes={view.felt_notes} covered={covered} />
      <Furniture table={table} />
      <Boxes table={table} hands={hands} />
      {round ? (
        <div key={round.number}>
          <Hands {...{ round, table, hands }} />
          <Payouts {...{ round, table, hands }} />
        </div>
      ) : (
        <Welcome table={table} />
      )}
    </div>
  );
}
