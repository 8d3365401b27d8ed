import { useState } from "react";
import { reasonOf } from "../net/http";
import { saveTable, useSavedTables } from "../net/memory";
import { useRoom } from "../net/room";
import type { Schema } from "../net/types";
import { Button, CopyButton, toast } from "../ui";

/** The server keeps only a digest, so the code is the one that this browser was given. */
export function RecoveryCode() {
  const { code, post } = useRoom();
  const table = useSavedTables().find((saved) => saved.code === code);
  // Hidden until asked for: the host's screen is often the shared one.
  const [shown, setShown] = useState(false);

  async function renew() {
    try {
      const { recovery_code } = await post<Schema<"Recovery">>("/recovery-code");
      if (table) saveTable({ ...table, recoveryCode: recovery_code });
      setShown(true);
    } catch (error) {
      toast(reasonOf(error), "error");
    }
  }

  return (
    <section className="room-section">
      <h3>Recovery code</h3>
      <p className="muted">
        Take a photo of it. If this device dies, open the room on another and choose “I'm the host”.
      </p>
      {shown && table?.recoveryCode ? (
        <div className="row">
          <code className="room-recovery">{table.recoveryCode}</code>
          <CopyButton text={table.recoveryCode} />
          <Button variant="ghost" onClick={renew}>
            Replace it
          </Button>
        </div>
      ) : (
        <div className="row">
          <Button onClick={() => (table?.recoveryCode ? setShown(true) : renew())}>
            Show the recovery code
          </Button>
        </div>
      )}
    </section>
  );
}
