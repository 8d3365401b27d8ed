import { FileSpreadsheet, FileText } from "lucide-react";
import { api, dataOf } from "../../net/http";
import { useSubmission } from "../../net/useSubmission";
import { Problem } from "../../poker/forms";
import { Button, Dialog, download, isoToday } from "../../ui";
import { useClub } from "../club";
import "./sheets.css";

const KINDS = {
  xlsx: {
    label: "Download for Excel",
    icon: FileSpreadsheet,
    about: "Every result with its date, and the standings, people, debts and fund.",
  },
  csv: {
    label: "Download CSV",
    icon: FileText,
    about: "Every result, as plain text for other programs.",
  },
};

function Download({ kind }: { kind: keyof typeof KINDS }) {
  const { club, asMember } = useClub();
  const { label, icon, about } = KINDS[kind];
  const { run, busy, error } = useSubmission(async () => {
    const asked = api.GET(`/api/clubs/{code}/export.${kind}`, { ...asMember, parseAs: "blob" });
    const today = isoToday();
    download(`${club.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${today}.${kind}`, await dataOf(asked));
  });
  return (
    <div className="stack sheets-answers">
      <Button
        icon={icon}
        size="large"
        variant={kind === "xlsx" ? "primary" : "secondary"}
        busy={busy}
        onClick={() => run()}
      >
        {busy ? "Making the file…" : label}
      </Button>
      <p className="club-note">{about}</p>
      <Problem>{error}</Problem>
    </div>
  );
}

export function ExportDialog() {
  return (
    <Dialog title="Export" size="small" onClose={useClub().close}>
      <Download kind="xlsx" />
      <Download kind="csv" />
      <p className="club-note">Either file, imported into a new club, gives the same standings.</p>
    </Dialog>
  );
}
