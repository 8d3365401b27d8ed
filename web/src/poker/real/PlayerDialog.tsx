import { Armchair, Coins, HandCoins, Pencil, Undo2, UserX } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../net/types";
import { Answered, Button, type ButtonProps, Dialog, IconButton } from "../../ui";
import { type Closable, type PlayerSheet, useOpenDialog } from "../dialogs";
import { Facts } from "../Facts";
import { ChipsField, Confirm, Problem, useSubmit } from "../forms";
import { ledgerLine, money, ordinal, sayChips, useNight } from "../night";
import { useResultsKnown } from "./bank/Bank";
import { ENTRY_NAMES, type Player, placeOf, useBook } from "./players";

type Entry = Schema<"BookEntry">;

function CorrectEntry({ entry, onClose }: Closable & { entry: Entry }) {
  const [chips, setChips] = useState<number | null>(entry.chips);
  const { submit, busy, error, setError } = useSubmit(onClose);
  const save = () =>
    chips === null
      ? setError("Enter the right amount.")
      : submit({ type: "correct_entry", entry: entry.entry, chips });
  const action = (
    <Button type="submit" variant="primary" busy={busy}>
      Save
    </Button>
  );
  const title = `Correct the ${ENTRY_NAMES[entry.kind].toLowerCase()}`;
  return (
    <Dialog size="small" {...{ title, onClose }} onSubmit={save} actions={action}>
      <ChipsField label="Amount" autoFocus value={chips} onChange={setChips} />
      <Problem>{error}</Problem>
    </Dialog>
  );
}

function EntryLine({ entry, name }: { entry: Entry; name: string }) {
  const { view } = useNight();
  const [doing, setDoing] = useState<"correct" | "take back" | null>(null);
  const onClose = () => setDoing(null);
  const what = `${ENTRY_NAMES[entry.kind].toLowerCase()} of ${sayChips(view, entry.chips)}`;
  return (
    <li className="poker-line">
      <span className="poker-grow">{ENTRY_NAMES[entry.kind]}</span>
      <span className="amount">{sayChips(view, entry.chips)}</span>
      {!view.tournament && (
        <IconButton
          icon={Pencil}
          label={`Correct the ${what}`}
          onClick={() => setDoing("correct")}
        />
      )}
      <IconButton
        icon={Undo2}
        label={`Take back the ${what}`}
        disabledReason={entry.why_not_take_back}
        onClick={() => setDoing("take back")}
      />
      {doing === "correct" && <CorrectEntry {...{ entry, onClose }} />}
      {doing === "take back" && (
        <Confirm
          danger
          title="Take it back?"
          label="Take it back"
          command={{ type: "take_back_entry", entry: entry.entry }}
          onClose={onClose}
        >
          <bdi>{name}</bdi>'s {what} leaves the book. The log keeps a note of it.
        </Confirm>
      )}
    </li>
  );
}

/** For a host: all that can be entered for one player, and all that has been. */
export function PlayerDialog({ player, onClose }: Closable & { player: Player }) {
  const { view } = useNight();
  const open = useOpenDialog();
  const known = useResultsKnown();
  const book = useBook();
  const { submit, busy, error } = useSubmit(onClose);
  const { status, offers } = player;
  const { tournament, currency } = view;
  const line = ledgerLine(view, player.player);
  const place = placeOf(view, player);
  const choice = (label: string, icon: ButtonProps["icon"], sheet: PlayerSheet) => (
    <Button icon={icon} onClick={() => open({ kind: "real", sheet, player: player.player })}>
      {label}
    </Button>
  );
  const inCash = status === "playing" ? "Rebuy" : "Buy in";
  const buying = tournament ? offers.map((kind) => ENTRY_NAMES[kind]).join(" or ") : inCash;
  return (
    <Dialog title={player.name} onClose={onClose}>
      {line && (
        <Facts
          facts={{
            Table: player.table !== null && String(player.table),
            Seat: player.seat !== null && String(player.seat),
            Place: place !== undefined && ordinal(place),
            "In for": money(line.paid_in, currency),
            Result: known && status !== "playing" && money(line.result, currency, true),
          }}
        />
      )}
      <div className="poker-choices">
        {offers.length > 0 && choice(buying, Coins, "buy")}
        {!tournament && status === "playing" && choice("Cash out", HandCoins, "cash_out")}
        {status === "cashed_out" && choice("Recount", HandCoins, "cash_out")}
        {tournament && status === "playing" && choice("Knock out", UserX, "knock_out")}
        {player.table !== null && choice("Move to another seat", Armchair, "move")}
        {status === "knocked_out" && (
          <>
            {choice("Correct the knock-out", Pencil, "correct_knock_out")}
            <Button
              icon={Undo2}
              busy={busy}
              onClick={() => submit({ type: "take_back_knock_out", player: player.player })}
            >
              Take back the knock-out
            </Button>
          </>
        )}
      </div>
      <Problem>{error}</Problem>
      <Answered answer={book}>
        {({ entries }) => (
          <ul className="poker-list" aria-label="Entries">
            {entries
              .filter((entry) => entry.player === player.player)
              .map((entry) => (
                <EntryLine key={entry.entry} entry={entry} name={player.name} />
              ))}
          </ul>
        )}
      </Answered>
    </Dialog>
  );
}
