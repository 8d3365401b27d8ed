import { KeyRound } from "lucide-react";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { Answered, Button } from "../../ui";
import { ownIdentity } from "../labels";
import { PRESENCE, useKnownPlayers } from "./known";
import { useClaim } from "./useClaim";
import "../room.css";

/** Of these players, those whom this member could ask to be. */
export function useClaimable<Player extends Schema<"Identity">>(players: readonly Player[]) {
  const { view, isHost, watching } = useRoom();
  // A host approves claims, and so cannot claim what another device holds.
  return players.filter(
    ({ member }) => !watching && member !== view.room.you && (!isHost || member === null),
  );
}

export function ThatsMe({ onAsked }: { onAsked?: () => void }) {
  const { view, isHost } = useRoom();
  const known = useKnownPlayers();
  const offered = useClaimable(known.value ?? []);
  const { claim, recover, codeDialog } = useClaim(onAsked);
  const own = ownIdentity(view);
  return (
    <section className="room-section">
      <h3>{own ? "Were you here before, on another device?" : "Already in this game?"}</h3>
      {own && <p className="muted">The two become one, with one seat and one result.</p>}
      <Answered answer={known}>
        {() => (
          <ul className="room-list">
            {offered.map((each) => (
              <li key={each.player}>
                <span className="room-who">
                  <bdi>{each.label}</bdi>
                  <small className="muted">{PRESENCE[each.presence]}</small>
                </span>
                <Button aria-label={`That's me: ${each.label}`} onClick={() => claim(each)}>
                  That's me
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Answered>
      {!isHost && (
        <div className="row">
          <Button variant="ghost" icon={KeyRound} onClick={recover}>
            I'm the host
          </Button>
        </div>
      )}
      {codeDialog}
    </section>
  );
}
