import { useState } from "react";
import { saveTable, useSavedTables } from "../net/browserStorage";
import { api, dataOf, reasonOf } from "../net/http";
import { useRoom } from "../net/room";
import { useAnswer } from "../net/useAnswer";
import { Button, ConfirmDialog, CopyButton, Refused, toast } from "../ui";

/** The server keeps only a digest, so the code is the one that this browser was given. */
export function RecoveryCode() {
  const { code, view, asMember } = useRoom();
  const table = useSavedTables().find((saved) => saved.code === code);
  const saved = table?.recoveryCode ?? "";
  const holders = view.room.recovery_holders;
  // Another host may have replaced it since.
  const check = useAnswer(saved ? ["recovery code", code, saved, holders] : null, () =>
    dataOf(
      api.POST("/api/rooms/{code}/recovery-code/check", {
        ...asMember,
        body: { recovery_code: saved },
      }),
    ),
  );
  // Hidden until asked for: the host's screen is often the shared one.
  const [shown, setShown] = useState(false);
  const [renewing, setRenewing] = useState(false);

  async function renew(keep_others: boolean) {
    setRenewing(false);
    try {
      const request = { ...asMember, params: { ...asMember.params, query: { keep_others } } };
      const { recovery_code } = await dataOf(api.POST("/api/rooms/{code}/recovery-code", request));
      if (table) saveTable({ ...table, recoveryCode: recovery_code });
      setShown(true);
    } catch (error) {
      toast(reasonOf(error), "error");
    }
  }

  function offer() {
    if (check.error) return <Refused reason={check.error} onRetry={check.retry} />;
    const holdsNone = !saved || !(check.loading || check.value?.works);
    if (holdsNone && !holders.includes(view.room.you)) {
      return (
        <>
          <p>You have no recovery code yet.</p>
          <Button onClick={() => renew(true)}>Make a recovery code</Button>
        </>
      );
    }
    if (holdsNone) {
      return (
        <>
          <p>This device does not hold your current code.</p>
          <Button onClick={() => setRenewing(true)}>Make a new recovery code</Button>
        </>
      );
    }
    if (!shown || check.loading) {
      return (
        <Button busy={check.loading} onClick={() => setShown(true)}>
          Show the recovery code
        </Button>
      );
    }
    return (
      <>
        <code className="room-recovery">{saved}</code>
        <CopyButton text={saved} />
        <Button variant="ghost" onClick={() => setRenewing(true)}>
          Replace it
        </Button>
      </>
    );
  }

  return (
    <section className="room-section">
      <h3>Recovery code</h3>
      <p className="muted">
        Take a photo of it. If this device dies, open the table on another and choose “I'm the
        host”.
      </p>
      <div className="row">{offer()}</div>
      <ConfirmDialog
        open={renewing}
        danger
        title="Make a new recovery code?"
        confirmLabel="Make a new code"
        onConfirm={() => renew(false)}
        onClose={() => setRenewing(false)}
      >
        <p>Your old code stops working, and so does any photo of it, and any former host's code.</p>
      </ConfirmDialog>
    </section>
  );
}
