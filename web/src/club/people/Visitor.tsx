import { KeyRound } from "lucide-react";
import { useState } from "react";
import { savedName, saveName } from "../../net/browserStorage";
import { api } from "../../net/http";
import { useSubmission } from "../../net/useSubmission";
import { Button, TextField } from "../../ui";
import { useClub } from "../club";
import { RecoverDialog } from "../settings/recovery";
import "./people.css";

/** For someone who has the link, and whom the club does not know. */
export function Visitor() {
  const { club, asMember, refresh, show } = useClub();
  const [name, setName] = useState(savedName);
  const waiting = club.role === "asking";
  const { run, busy, error } = useSubmission(async () => {
    await api.POST("/api/clubs/{code}/join", {
      ...asMember,
      body: { name: waiting ? null : name },
    });
    if (!waiting) saveName(name);
    await refresh();
  });
  return (
    <form className="panel stack club-visitor" onSubmit={run}>
      <h2>{waiting ? "Waiting for an organiser" : "Are you in this club?"}</h2>
      <p className="muted" role="status">
        {waiting
          ? "This page opens as soon as one of them lets you in."
          : `Only its members see its ${club.records ? "debts" : "standings and debts"}. An organiser lets you in.`}
      </p>
      {!waiting && (
        <TextField
          label="Your name"
          autoComplete="nickname"
          maxLength={32}
          value={name}
          onChange={setName}
          error={error}
        />
      )}
      <div className="row">
        <Button type="submit" variant={waiting ? "secondary" : "primary"} busy={busy}>
          {waiting ? "Withdraw" : "Ask to join"}
        </Button>
        <Button variant="ghost" icon={KeyRound} onClick={() => show(<RecoverDialog />)}>
          I'm an organiser
        </Button>
      </div>
    </form>
  );
}
