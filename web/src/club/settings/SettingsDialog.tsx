import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { api } from "../../net/http";
import { utcOffset } from "../../net/routes/clubs";
import { Button, SelectField, Switch, TextField } from "../../ui";
import { useClub } from "../club";
import { AskFirst, CommandDialog } from "../forms";
import { CurrencyField } from "./CurrencyField";

const AUDIENCES = [
  { value: "members", label: "Only members" },
  { value: "tables", label: "Members, and anyone at a game" },
  { value: "anyone", label: "Anyone with the link" },
] as const;

export function SettingsDialog() {
  const { club, asMember } = useClub();
  const [, navigate] = useLocation();
  const [deleting, setDeleting] = useState(false);
  const [draft, setDraft] = useState({
    name: club.name,
    currency: club.currency.code,
    seen_by: club.organising?.seen_by ?? "members",
    keeps_debts: club.organising?.keeps_debts ?? true,
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const changed = draft.currency !== club.currency.code;
  const remove = (
    <Button icon={Trash2} onClick={() => setDeleting(true)}>
      Delete the club
    </Button>
  );
  return (
    <CommandDialog
      title="Club settings"
      label="Save"
      others={remove}
      command={{ type: "change_club", ...draft, utc_offset: utcOffset() }}
    >
      <TextField
        label="Name"
        maxLength={32}
        value={draft.name}
        onChange={(name) => change({ name })}
      />
      <CurrencyField
        hint={
          changed
            ? "Nothing is converted. Games played in another currency leave the standings."
            : undefined
        }
        value={draft.currency}
        onChange={(currency) => change({ currency })}
      />
      <SelectField
        label="Who sees the standings"
        hint="Only members ever see the debts."
        options={AUDIENCES}
        value={draft.seen_by}
        onChange={(seen_by) => change({ seen_by })}
      />
      <Switch
        label="Carry debts over"
        hint="Payments that are not ticked off at the end of a night stay owed. Turn it off if you always pay on the spot."
        checked={draft.keeps_debts}
        onChange={(keeps_debts) => change({ keeps_debts })}
      />
      {deleting && (
        <AskFirst
          danger
          title={`Delete ${club.name}?`}
          label="Delete for everyone"
          act={() =>
            api.DELETE("/api/clubs/{code}", asMember).then(() => navigate("/", { replace: true }))
          }
          onClose={() => setDeleting(false)}
        >
          Its seasons, debts, fund and added nights go for good, and its link stops working. Games
          that still have a table keep their results.
        </AskFirst>
      )}
    </CommandDialog>
  );
}
