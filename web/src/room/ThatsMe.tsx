import { useRoom } from "../net/room";
import { Button } from "../ui";
import "./room.css";

/** The players whom this member could ask to be. Empty once the member plays as someone. */
export function ThatsMe({ onAsked }: { onAsked?: () => void }) {
  const { view, isHost, watching, send } = useRoom();
  const { identities, you } = view.room;
  // The host approves claims, and so cannot claim what another device holds.
  const offered = identities.filter(({ member }) => !isHost || member === null);
  if (watching || offered.length === 0 || identities.some(({ member }) => member === you)) {
    return null;
  }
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
