import { UserCheck, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { useRoom } from "../net/room";
import type { Schema } from "../net/types";
import { Button } from "../ui";
import "../room/room.css";

const BLIP_MS = 700;

function Lost({ problem, onRetry }: { problem?: string; onRetry: () => void }) {
  // A connection that is back within a moment is not worth an alarm.
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(true), BLIP_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!lasting) return null;
  return (
    <div className="room-banner room-banner-lost" role="alert">
      <WifiOff size={20} aria-hidden />
      <p>
        <strong>Connection lost.</strong> {problem ?? "Reconnecting. Your seat and chips are safe."}
      </p>
      <Button onClick={onRetry}>Try now</Button>
    </div>
  );
}

function ClaimBanner({ claim }: { claim: Schema<"SeatClaim"> }) {
  const { view, isHost, send } = useRoom();
  const { member } = claim;
  const asker = view.room.members.find(({ id }) => id === member)?.name;
  const player = view.room.identities.find(({ player }) => player === claim.player)?.label;
  const answer = (approve: boolean) => send({ type: "answer_claim", member, approve });
  if (!isHost && member !== view.room.you) return null;
  return (
    <div className="room-banner" role="status">
      <UserCheck size={20} aria-hidden />
      {isHost ? (
        <>
          <p>
            <bdi>{asker}</bdi>, on another device, asks to play as{" "}
            <strong>
              <bdi>{player}</bdi>
            </strong>
            .
          </p>
          <Button onClick={() => answer(false)}>Decline</Button>
          <Button variant="primary" onClick={() => answer(true)}>
            Approve
          </Button>
        </>
      ) : (
        <>
          <p>
            Waiting for the host to agree that you are <bdi>{player}</bdi>.
          </p>
          <Button onClick={() => send({ type: "claim", player: null })}>Cancel</Button>
        </>
      )}
    </div>
  );
}

/** What any game's table may have to say over itself: a lost connection, and "That's me". */
export function Banners({ problem, onRetry }: { problem?: string; onRetry: () => void }) {
  const { view, connected } = useRoom();
  return createPortal(
    <div className="room-banners">
      {connected ? (
        view.room.claims.map((claim) => <ClaimBanner key={claim.member} claim={claim} />)
      ) : (
        <Lost problem={problem} onRetry={onRetry} />
      )}
    </div>,
    document.body,
  );
}
