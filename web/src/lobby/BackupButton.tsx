import { useState } from "react";
import { reasonOf } from "../net/http";
import { fetchBackup, useOwner } from "../net/routes/owner";
import { Button, download, toast } from "../ui";

/** For the server's owner alone. */
export function BackupButton() {
  const [busy, setBusy] = useState(false);
  if (!useOwner()) return null;

  async function save() {
    setBusy(true);
    try {
      // Swedish writes a date as 2026-01-31.
      download(`feltside-${new Date().toLocaleDateString("sv")}.sqlite3`, await fetchBackup());
      toast("The backup holds every table and record. Keep it private.");
    } catch (error) {
      toast(reasonOf(error), "error");
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button variant="ghost" size="small" busy={busy} onClick={save}>
      {busy ? "Making a backup…" : "Download a backup"}
    </Button>
  );
}
