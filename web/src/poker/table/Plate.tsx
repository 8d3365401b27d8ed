import { Plus, Wifi } from "lucide-react";
import type { ReactNode } from "react";
import type { Schema } from "../../net/types";
import "./plate.css";

export type Look = "acting" | "folded" | "all_in" | "away" | "winner" | "candidate" | "plain";

const LONG_NAME = 10;

interface Props {
  seat: number;
  name: string;
  stack: ReactNode;
  look: Look;
  note?: string | null;
  bet?: ReactNode;
  positions: Schema<"HoldemPositions"> | null;
  /** In stud, only the button is marked. */
  noBlinds?: boolean;
  straddles?: boolean;
  mine?: boolean;
  linked?: boolean;
  /** Set while the plate is a switch that picks a winner. */
  picked?: boolean;
  onPress?: () => void;
}

function Marker({ kind, short, long }: { kind: string; short: string; long: string }) {
  return (
    <span className={`poker-marker poker-marker-${kind}`} role="img" aria-label={long} title={long}>
      {short}
    </span>
  );
}

export function Plate(props: Props) {
  const { seat, name, stack, look, note, bet, positions, mine, linked, picked, onPress } = props;
  const blinds = props.noBlinds ? null : positions;
  const Frame = onPress ? "button" : "div";
  return (
    <Frame
      className="poker-plate"
      data-look={look}
      data-mine={mine || undefined}
      aria-pressed={picked}
      onClick={onPress}
    >
      <span className="poker-seat-number">
        <span className="sr-only">Seat </span>
        {seat}
      </span>{" "}
      <span className="poker-name" title={name} data-long={name.length > LONG_NAME || undefined}>
        {linked && <Wifi size="0.85em" aria-hidden />}
        <bdi>{name}</bdi>
      </span>{" "}
      <span className="poker-stack">{stack}</span>{" "}
      <span className="poker-tags">
        {bet && <span className="poker-tag-bet">{bet}</span>}{" "}
        {note && <span className="poker-note">{note}</span>}
      </span>
      <span className="poker-markers">
        {positions?.button === seat && <Marker kind="button" short="D" long="Dealer button" />}
        {blinds?.small_blind === seat && <Marker kind="small" short="SB" long="Small blind" />}
        {blinds?.big_blind === seat && <Marker kind="big" short="BB" long="Big blind" />}
        {props.straddles && <Marker kind="straddle" short="ST" long="Straddle" />}
      </span>
    </Frame>
  );
}

export function EmptyPlate({ seat, onPress }: { seat: number; onPress?: () => void }) {
  const Frame = onPress ? "button" : "div";
  return (
    <Frame className="poker-plate poker-plate-empty" onClick={onPress}>
      {onPress && <Plus size="1.2em" aria-hidden />}
      <span>
        Seat {seat}
        <span className="sr-only">, empty</span>
      </span>
    </Frame>
  );
}
