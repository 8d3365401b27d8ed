import { useMemo, useRef } from "react";
import { formatMoney, useSize } from "../../ui";
import { useTable } from "../context";
import { Boxes } from "./Boxes";
import { Felt, Print } from "./Felt";
import { Furniture } from "./Furniture";
import { type Geometry, geometryOf } from "./geometry";
import { Hands } from "./Hands";
import { Payouts } from "./Payouts";
import { pixels } from "./pixels";
import { placeHands } from "./placement";
import "./table.css";
import "./hands.css";
import "./motion.css";

const WAITRESS_WIDTH = { wide: 300, sideways: 200, upright: 0 };

/** Stands on the felt until there are cards. */
function Welcome({ table }: { table: Geometry }) {
  const { view, casino } = useTable();
  const { budget } = view.settings;
  const { y, card, reach } = table.dealer;
  const under = (table.print[2]?.y ?? 0) + 8;
  const place =
    table.layout !== "wide"
      ? {
          top: under,
          height: (table.boxes[2]?.top ?? 0) - under,
          width: Math.min(table.width * 0.84, 480 * table.unit + 60),
        }
      : { top: y, height: card * 1.4, width: reach * 2.4 };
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
  const covered = [...hands.values()]
    .flat()
    .some(
      ({ x, y, width }) =>
        y < (table.print[1]?.y ?? 0) && Math.abs(x + width / 2 - table.centre) < 2 * table.pitch,
    );
  const { unit, pitch, top } = table;
  const chip = Math.max(30, (table.boxes[0]?.height ?? 0) * 0.68);
  // The table draws back from the waitress, who has a row of her own on an upright screen.
  const kept = view.me?.service.visit ? WAITRESS_WIDTH[layout] : 0;
  const style = {
    ...pixels({ unit, pitch, top, "chip-size": chip }),
    scale: 1 - kept / size.width,
  };
  return (
    <div className="bj-stage" ref={stage} style={style}>
      <Felt table={table} />
      <Print table={table} lines={view.felt} covered={covered} />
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
