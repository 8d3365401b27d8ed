import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { forgetTable, type SavedTable } from "../../net/browserStorage";
import { get, Refusal, reasonOf } from "../../net/http";
import { deleteTable, roomPath } from "../../net/tables";
import type { Schema, View } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import {
  buttonClass,
  Chip,
  ConfirmDialog,
  formatMoment,
  formatMoney,
  IconButton,
  PlayingCard,
  toast,
} from "../../ui";

async function look({ code, token }: SavedTable): Promise<View> {
  try {
    return await get<View>(roomPath(code), { token });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) forgetTable(code);
    // A missing table is kept: the server may only have been started on another data folder.
    throw error.status === 404 ? new Refusal({ status: 404, detail: "Not on this server" }) : error;
  }
}

function stateOf(view: View): string {
  if ("felt" in view) {
    const cash = formatMoney(view.bankroll);
    return view.phase === "betting" ? cash : `${cash}, mid-hand`;
  }
  if (view.ended) return "Finished";
  if (view.seats.length === 0) return view.stage;
  const players = view.seats.length === 1 ? "1 player" : `${view.seats.length} players`;
  return `${view.hand ? `Hand ${view.hand}` : view.stage}, ${players}`;
}

interface SavedTableRowProps {
  table: SavedTable;
  casinos: Schema<"Casino">[];
  onRemoved: () => void;
}

export function SavedTableRow({ table, casinos, onRemoved }: SavedTableRowProps) {
  const { code, game } = table;
  const { value: view, error } = useAnswer(code, () => look(table));
  const [confirming, setConfirming] = useState(false);
  const casino = view && "felt" in view ? view.settings.casino : undefined;
  const casinoName = casinos.find(({ id }) => id === casino)?.name ?? "Blackjack";
  const hosting = view !== undefined && view.room.host === view.room.you;
  const verb = hosting ? "Delete" : "Forget";

  async function remove() {
    setConfirming(false);
    try {
      await (hosting ? deleteTable(table) : forgetTable(code));
      toast(`Table ${code} is ${hosting ? "deleted" : "forgotten"}.`);
      onRemoved();
    } catch (failure) {
      toast(reasonOf(failure), "error");
    }
  }

  return (
    <li className="saved-table" data-casino={casino}>
      <span className="saved-table-mark" aria-hidden>
        {game === "holdem" ? <Chip amount={100} unit="chips" /> : <PlayingCard card={null} />}
      </span>
      <div>
        <h3>{game === "holdem" ? "Poker night" : casinoName}</h3>
        <p className={view ? "saved-table-state" : "lobby-note"}>
          {view ? stateOf(view) : (error ?? "…")}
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
          busy={!view && !error}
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
            : "The table leaves this browser's list, and carries on for the others."}
        </p>
      </ConfirmDialog>
    </li>
  );
}
