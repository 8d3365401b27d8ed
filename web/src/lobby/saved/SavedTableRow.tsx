import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { listingOf } from "../../games";
import { hideTable, type SavedTable } from "../../net/browserStorage";
import { reasonOf } from "../../net/http";
import { deleteTable } from "../../net/routes/tables";
import type { Schema } from "../../net/types";
import { buttonClass, ConfirmDialog, formatMoment, IconButton, toast } from "../../ui";
import { useSavedView } from "./useSavedView";

interface SavedTableRowProps {
  table: SavedTable;
  casinos: Schema<"Casino">[];
  onRemoved: () => void;
}

export function SavedTableRow({ table, casinos, onRemoved }: SavedTableRowProps) {
  const { code, game } = table;
  const { value: view, error } = useSavedView(table);
  const [confirming, setConfirming] = useState(false);
  const listing = listingOf(game);
  const summary = view && listing.summarize(view, casinos);
  const hosting = view?.room.hosts.includes(view.room.you);
  const verb = hosting ? "Delete" : "Forget";

  async function remove() {
    setConfirming(false);
    try {
      await (hosting ? deleteTable(table) : hideTable(code));
      toast(`Table ${code} is ${hosting ? "deleted" : "forgotten"}.`);
      onRemoved();
    } catch (failure) {
      toast(reasonOf(failure), "error");
    }
  }

  return (
    <li className="saved-table" data-casino={summary?.casino}>
      <span className="saved-table-mark" aria-hidden>
        {listing.icon}
      </span>
      <div>
        <h3>{summary?.title ?? listing.title}</h3>
        <p className={view ? "saved-table-state" : "lobby-note"}>
          {summary ? summary.state : view === null ? "Not on this server" : (error ?? "…")}
        </p>
        <p className="lobby-note">
          {code} · {formatMoment(table.visitedAt)}
        </p>
      </div>
      <div className="row">
        <Link href={`/r/${code}`} className={buttonClass()} aria-label={`Continue table ${code}`}>
          Continue
        </Link>
        <IconButton
          icon={Trash2}
          label={`${verb} table ${code}`}
          busy={view === undefined && !error}
          // It may be this browser's own table, and forgetting it would lose the only key.
          disabledReason={error ? "Wait until the server answers for this table." : summary?.kept}
          onClick={() => setConfirming(true)}
        />
      </div>
      <ConfirmDialog
        open={confirming}
        title={`${verb} table ${code}?`}
        confirmLabel={verb}
        danger
        onConfirm={remove}
        onClose={() => setConfirming(false)}
      >
        <p>
          {hosting
            ? "The table and its chips go for good, for everyone at it."
            : view
              ? "The table leaves this browser's list, and carries on for the others."
              : "If the server was only started on other data, the table still exists, and this browser loses its key to it."}
        </p>
        {hosting && summary?.outlives && <p>{summary.outlives}</p>}
      </ConfirmDialog>
    </li>
  );
}
