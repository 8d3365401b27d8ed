import { UserCheck, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { useRoom } from "../net/room";
import type { Schema } from "../net/types";
import { Banner, Button } from "../ui";

const BLIP_MS = 700;

function Lost({ problem, onRetry }: { problem?: string; onRetry: () => void }) {
  // A connection that is back within a moment is not worth an alarm.
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(true), BLIP_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!lasting) return null;
  const text = (
    <>
      <strong>Connection lost.</strong> {problem ?? "Reconnecting. Your seat and chips are safe."}
    </>
  );
  return (
    <Banner alarm icon={WifiOff} text={text}>
      <Button onClick={onRetry}>Try now</Button>
    </Banner>
  );
}

function ClaimBanner({ claim }: { claim: Schema<"SeatClaim"> }) {
  const { view, isHost, send } = useRoom();
  const { member } = claim;
  const asker = view.room.members.find(({ id }) => id === member)?.label;
  const player = view.room.identities.find(({ player }) => player === claim.player)?.label;
  const answer = (approve: boolean) => send({ type: "answer_claim", member, approve });
  if (isHost) {
    const asks = (
      <>
        <bdi>{asker}</bdi>, on another device, asks to play as{" "}
        <strong>
          <bdi>{player}</bdi>
        </strong>
        {claim.merge ? ", and to merge the two." : "."}
      </>
    );
    return (
      <Banner icon={UserCheck} text={asks}>
        <Button onClick={() => answer(false)}>Decline</Button>
        <Button variant="primary" onClick={() => answer(true)}>
          Approve
        </Button>
      </Banner>
    );
  }
  if (member !== view.room.you) return null;
  const waits = (
    <>
      Waiting for the host to agree that you are <bdi>{player}</bdi>.
    </>
  );
  return (
    <Banner icon={UserCheck} text={waits}>
      <Button onClick={() => send({ type: "claim", player: null })}>Withdraw</Button>
    </Banner>
  );
}

/** What any game's table may have to say: a lost connection, and "That's me". */
export function Banners({ problem, onRetry }: { problem?: string; onRetry: () => void }) {
  const { view, connected } = useRoom();
  if (!connected) return <Lost problem={problem} onRetry={onRetry} />;
  return view.room.claims.map((claim) => <ClaimBanner key={claim.member} claim={claim} />);
}
