import { type CSSProperties, useState } from "react";
import { ChipStack, formatMoney, useReducedMotion } from "../../ui";
import { useTable } from "../context";
import { ownSpots } from "../selectors";
import type { Round } from "../types";
import type { Geometry, Point } from "./layout/geometry";
import type { HandPlace } from "./layout/patch";
import { pixels } from "./layout/pixels";

interface FlightProps {
  amount: number;
  /** The chips start at the first point, rest at the second and vanish at the third. */
  path: [Point, Point, Point];
}

function Flight({ amount, path: [from, via, to] }: FlightProps) {
  const lengths = {
    "from-x": from.x,
    "from-y": from.y,
    x: via.x,
    y: via.y,
    "to-x": to.x,
    "to-y": to.y,
  };
  return <ChipStack amount={amount} unit="cents" className="bj-flight" style={pixels(lengths)} />;
}

const CONFETTI = Array.from({ length: 36 }, (_, nth) => ({
  nth,
  style: {
    "--angle": `${nth * 137.5}deg`,
    "--reach": 3 + ((nth * 7) % 11) * 0.55,
    animationDelay: `${(nth % 6) * 30}ms`,
  } as CSSProperties,
}));

function Cheer({ table }: { table: Geometry }) {
  const { view } = useTable();
  const net = view.me?.last_net ?? 0;
  const natural = ownSpots(view).some((spot) => spot.hands[0]?.outcome === "blackjack");
  if (net <= 0 && !natural) return null;
  const [first] = table.print;
  const style = {
    top: (first?.y ?? 0) + (first?.size ?? 0) * 0.4,
    fontSize: (first?.size ?? 20) * 1.9,
  };
  return (
    <div className="bj-cheer" style={style}>
      {natural && CONFETTI.map((piece) => <i key={piece.nth} style={piece.style} />)}
      <strong data-text={natural ? "Blackjack!" : formatMoney(net, { signed: true })} />
    </div>
  );
}

interface PayoutsProps {
  round: Round;
  table: Geometry;
  hands: Map<number, HandPlace[]>;
}

/** Chips travelling to whoever won them. A round that was over when the page opened has none. */
export function Payouts({ round, table, hands }: PayoutsProps) {
  const { view } = useTable();
  const [foundSettled] = useState(round.settled);
  if (useReducedMotion() || foundSettled) return null;

  const flights = round.spots.flatMap((spot) =>
    spot.hands.flatMap(({ net, stake }, index) => {
      const [box, place] = [table.boxes[spot.seat - 1], hands.get(spot.seat)?.[index]];
      if (net === null || !box || !place) return [];
      const beside = { x: place.x + place.width / 2 + 20, y: place.y + place.height - 12 };
      const home = place.holdsChips ? beside : box;
      const next = { x: home.x + box.width * 0.42, y: home.y };
      const own = spot.player === view.me?.player;
      const owner = { x: own ? table.width - 90 : box.x, y: table.height + (own ? 90 : 0) };
      const key = `${spot.seat} ${index}`;
      return [
        net < 0 && <Flight key={`${key} lost`} amount={-net} path={[home, home, table.tray]} />,
        stake + net > 0 && (
          <Flight
            key={`${key} kept`}
            amount={Math.min(stake, stake + net)}
            path={[home, home, owner]}
          />
        ),
        net > 0 && <Flight key={`${key} won`} amount={net} path={[table.tray, next, owner]} />,
      ];
    }),
  );
  return (
    <div className="bj-payouts" aria-hidden>
      {flights}
      <Cheer table={table} />
    </div>
  );
}
