import { useState } from "react";
import { useLocation } from "wouter";
import { asksForKey } from "../net/http";
import { foundClub } from "../net/routes/clubs";
import { useSubmission } from "../net/useSubmission";
import { Problem } from "../poker/forms";
import { Button, Page, readStored, TextField, writeStored } from "../ui";
import { CurrencyField } from "./settings/CurrencyField";

/** For a game that already has a past, in a spreadsheet. */
export default function NewClubPage() {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [currency, setCurrency] = useState("USD");
  const [key, setKey] = useState(() => readStored("create-key", ""));
  const [needsKey, setNeedsKey] = useState(false);
  const { run, busy, error } = useSubmission(async () => {
    try {
      const code = await foundClub({ name, currency, key: key || null });
      if (key) writeStored("create-key", key);
      navigate(`/c/${code}?import`, { replace: true });
    } catch (fault) {
      if (asksForKey(fault)) setNeedsKey(true);
      throw fault;
    }
  });
  return (
    <Page
      title="Start a club"
      lead="It keeps your game's people, standings and debts from week to week. Your spreadsheet comes next."
      width="narrow"
    >
      <form className="panel stack" onSubmit={run}>
        <TextField
          label="The club's name"
          placeholder="Friday Poker"
          autoFocus
          maxLength={32}
          value={name}
          onChange={setName}
        />
        <CurrencyField value={currency} onChange={setCurrency} />
        {needsKey && <TextField label="Key" type="password" value={key} onChange={setKey} />}
        <Problem>{error}</Problem>
        <Button type="submit" variant="primary" size="large" wide busy={busy}>
          Start the club
        </Button>
      </form>
    </Page>
  );
}
