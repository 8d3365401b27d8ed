import { useState } from "react";
import { api, dataOf } from "../../net/http";
import { useSubmission } from "../../net/useSubmission";
import { Problem } from "../../poker/forms";
import { Button, CopyButton, Dialog, TextField } from "../../ui";
import { useClub } from "../club";
import "../../room/room.css";

/** The server keeps only a digest, so a code is shown once. */
export function RecoveryCodeDialog() {
  const { club, asMember, refresh, close } = useClub();
  const [code, setCode] = useState("");
  const { run, busy, error } = useSubmission(async () => {
    setCode((await dataOf(api.POST("/api/clubs/{code}/recovery-code", asMember))).recovery_code);
    await refresh();
  });
  const replaces = club.organising?.has_recovery_code;
  return (
    <Dialog title="The club's recovery code" onClose={close}>
      <p>
        Take a photo of it. If this device is lost, open the club's link on another and choose “I'm
        an organiser”.
        {replaces && !code && " A new code stops the old one."}
      </p>
      <div className="row">
        {code ? (
          <>
            <code className="room-recovery">{code}</code>
            <CopyButton text={code} />
          </>
        ) : (
          <Button variant="primary" busy={busy} onClick={() => run()}>
            {replaces ? "Make a new code" : "Make a code"}
          </Button>
        )}
      </div>
      <Problem>{error}</Problem>
    </Dialog>
  );
}

export function RecoverDialog() {
  const { code, asMember, refresh, close } = useClub();
  const [recovery_code, setTyped] = useState("");
  const { run, busy, error } = useSubmission(async () => {
    await api.POST("/api/clubs/{code}/recover", { ...asMember, body: { recovery_code } });
    await refresh();
    close();
  });
  const submit = (
    <Button type="submit" variant="primary" busy={busy}>
      Become an organiser
    </Button>
  );
  return (
    <Dialog
      title="Back as an organiser"
      onSubmit={run}
      unsaved={false}
      onClose={close}
      actions={submit}
    >
      <TextField
        label="The club's recovery code"
        autoFocus
        autoCapitalize="characters"
        maxLength={64}
        value={recovery_code}
        onChange={setTyped}
        error={error}
      />
      <p className="muted">
        No code? Another organiser can let you in, or whoever runs the server gets one from{" "}
        <code className="room-command">feltside recover {code}</code>.
      </p>
    </Dialog>
  );
}
