import { type CSSProperties, type ReactNode, useMemo, useRef } from "react";
import { ChipStack, formatCompact, useSize } from "../../ui";
import { chipUnit, showOnTable, useNight } from "../night";
import { arrange, type Box, type Point } from "./geometry";
import "./oval.css";
import "./middle.css";

export interface Place {
  seat: number;
  /** Is given the bet, where there is no room for it on the cloth. */
  plate: (bet: ReactNode) => ReactNode;
  bet: number;
}

/** Chips on their way from a seat's bet to the pot, or from the pot to its winner. */
export interface Flight {
  id: string;
  seat: number;
  chips: number;
  to: "pot" | "winner";
}

interface Props {
  places: Place[];
  flights?: Flight[];
  children: ReactNode;
}

const MIDDLE: Point = { x: 0, y: 0 };
// On a phone a long bet first loses its picture, and then its last digits.
const ROOM_FOR_CHIPS = "9,999".length;
const MOST_SHOWN_WHOLE = 99_999;

function boxed({ x, y, width, height }: Box): CSSProperties {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

function offset(to: Point, from: Point): CSSProperties {
  return { "--from": `${from.x - to.x}px, ${from.y - to.y}px` } as CSSProperties;
}

function Bet({ chips, tight }: { chips: number; tight: boolean }) {
  const { view } = useNight();
  const unit = chipUnit(view);
  const exact = showOnTable(view, chips);
  const sign = exact.replace(/[\d.,]/g, "");
  const rough = sign + formatCompact(unit === "cents" ? chips / 100 : chips);
  return (
    <>
      {!(tight && exact.length > ROOM_FOR_CHIPS) && <ChipStack amount={chips} unit={unit} />}
      <span className="sr-only">Bet: </span>
      <span className="amount">{tight && chips > MOST_SHOWN_WHOLE ? rough : exact}</span>
    </>
  );
}

/** The table, as large as its box allows, with `children` in the middle. */
export function Oval({ places, flights = [], children }: Props) {
  const { view } = useNight();
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const table = useMemo(() => size && arrange(size, places.length), [size, places.length]);
  if (!table) return <div className="poker-oval" ref={ref} />;

  const { em, tight, rail, middle } = table;
  const seated = places.map((place, index) => ({ ...place, at: table.places[index] }));
  return (
    <div
      className="poker-oval"
      ref={ref}
      data-tight={tight || undefined}
      data-ring={!table.places[0]?.bet || undefined}
    >
      <div className="poker-origin" style={{ fontSize: em }}>
        <div
          className="poker-rail"
          style={{ ...boxed({ ...MIDDLE, ...rail }), borderRadius: rail.radius }}
        >
          <div className="poker-felt" />
        </div>
        <div className="poker-middle" style={boxed(middle)}>
          {children}
        </div>
        <ul aria-label="Seats">
          {seated.map(
            ({ seat, plate, bet, at }) =>
              at && (
                <li key={seat} data-seat={seat}>
                  <div className="poker-place" style={boxed(at.plate)}>
                    {plate(bet > 0 && !at.bet && <Bet chips={bet} tight />)}
                  </div>
                  {bet > 0 && at.bet && (
                    <div
                      key={bet}
                      className="poker-bet"
                      style={{ ...boxed(at.bet), ...offset(at.bet, at.plate) }}
                    >
                      <Bet chips={bet} tight={tight} />
                    </div>
                  )}
                </li>
              ),
          )}
        </ul>
        {flights.map(({ id, seat, chips, to }) => {
          const at = seated.find((place) => place.seat === seat)?.at;
          if (!at) return null;
          const [from, end] = to === "pot" ? [at.bet ?? at.plate, MIDDLE] : [MIDDLE, at.plate];
          return (
            <ChipStack
              key={id}
              amount={chips}
              unit={chipUnit(view)}
              className={`poker-flight poker-flight-${to}`}
              style={{ left: end.x, top: end.y, ...offset(end, from) }}
            />
          );
        })}
      </div>
    </div>
  );
}
