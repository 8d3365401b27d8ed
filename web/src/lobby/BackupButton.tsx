import { fetchBackup, useOwner } from "../net/routes/owner";
import { useToastedAttempt } from "../net/useSubmission";
import { Button, download, isoToday, toast } from "../ui";

/** For the server's owner alone. */
export function BackupButton() {
  const { run, busy } = useToastedAttempt();
  if (!useOwner()) return null;

  async function save() {
    download(`feltside-${isoToday()}.sqlite3`, await fetchBackup());
    toast("The backup holds every table and record. Keep it private.");
  }

  return (
    <Button variant="ghost" size="small" busy={busy} onClick={() => run(save)}>
      {busy ? "Making a backup…" : "Download a backup"}
    </Button>
  );
}
