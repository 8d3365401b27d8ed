import { useRoom } from "../net/room";
import { Button } from "../ui";
import "./room.css";

/** The players whom this member could ask to be. Empty once the member plays as someone. */
export function useClaimable() {
  const { view, isHost, watching } = useRoom();
  const { identities, you } = view.room;
  if (watching || identities.some(({ member }) => member === you)) return [];
  // The host approves claims, and so cannot claim what another device holds.
  return identities.filter(({ member }) => !isHost || member === null);
}

export function ThatsMe({ onAsked }: { onAsked?: () => void }) {
  const { send } = useRoom();
  const offered = useClaimable();
  if (offered.length === 0) return null;
  return (
    <section className="room-section">
      <h3>Already in this game?</h3>
      <ul className="room-list">
        {offered.map(({ player, label }) => (
          <li key={player}>
            <bdi>{label}</bdi>
            <Button
              aria-label={`That's me: ${label}`}
              onClick={async () => (await send({ type: "claim", player })) && onAsked?.()}
            >
              That's me
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
