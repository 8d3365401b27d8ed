import { Trophy } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { foundClub, useKnownClubs } from "../../net/routes/clubs";
import { useSubmission } from "../../net/useSubmission";
import { Button, buttonClass, Dialog, TextField } from "../../ui";
import { useNight } from "../night";
import { useGameClub } from "./useGameClub";
import "./club.css";

function FoundDialog({ onClose }: { onClose: () => void }) {
  const { code, token } = useNight();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const { run, busy, error } = useSubmission(async () => {
    navigate(
      `/c/${await foundClub({ name: name.trim() || "Poker night", game: { code, token } })}`,
    );
  });
  const submit = (
    <Button type="submit" variant="primary" busy={busy}>
      Start the club
    </Button>
  );
  return (
    <Dialog
      title="Start a club"
      size="small"
      onSubmit={run}
      unsaved={false}
      onClose={onClose}
      actions={submit}
    >
      <TextField
        label="The club's name"
        placeholder="Poker night"
        hint="It starts with tonight's people, results and set-up. Payments that are not ticked off carry over."
        autoFocus
        maxLength={32}
        value={name}
        onChange={setName}
        error={error}
      />
    </Dialog>
  );
}

/** The way to this game's club, or for a host, the offer of one. */
export function ClubOffer({ className = "" }: { className?: string }) {
  const { view } = useNight();
  const club = useGameClub({ awaited: view.ended });
  const [founding, setFounding] = useState(false);
  const organised = useKnownClubs().find(({ role }) => role === "organiser");
  if (club === undefined || (!club && !view.may_manage)) return null;
  const kept = club?.keeps_debts ? " Payments that are not ticked off carry over." : "";
  const outside = organised && `Tonight is not part of ${organised.name}`;
  const offer = outside
    ? "To count it there, download this night and choose Import results in the club's menu."
    : "A club keeps your people, the standings and who still owes whom.";
  return (
    <section className={`poker-club ${className}`}>
      <Trophy size={28} strokeWidth={1.5} aria-hidden />
      <div>
        <h3>{club ? <bdi>{club.name}</bdi> : (outside ?? "Do you play every week?")}</h3>
        <p>{club ? `Tonight counts in the club's standings.${kept}` : offer}</p>
      </div>
      {club ? (
        <Link href={`/c/${club.code}`} className={buttonClass()}>
          Go to the club
        </Link>
      ) : (
        <Button onClick={() => setFounding(true)}>
          {outside ? "Start another club" : "Start a club"}
        </Button>
      )}
      {founding && <FoundDialog onClose={() => setFounding(false)} />}
    </section>
  );
}
