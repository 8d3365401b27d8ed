import { useState } from "react";
import { useLocation } from "wouter";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAttempt } from "../../net/useSubmission";
import { Problem, useOnEdit } from "../../poker/forms";
import { USUAL_LATE_ENTRY } from "../../poker/setup/draft";
import { Button, counted, Dialog, SelectField } from "../../ui";
import { useClub } from "../club";
import { notYetAdded, PeoplePicker } from "../people/PeoplePicker";
import { useDescribeSettings } from "../settings/describeSettings";

const NEW_GAMES = {
  cash: "New cash game, chips on screen",
  "cash real": "New cash game, real chips",
  tournament: "New tournament, chips on screen",
  "tournament real": "New tournament, real chips",
};
const STARTING_STACK = 10_000;

type Choice = number | "last" | keyof typeof NEW_GAMES;

/** Enough to start from. Game settings, in the room, changes the rest. */
async function newSettings(kind: string, people: number): Promise<Schema<"HoldemSettingsInput">> {
  const real_chips = kind.includes("real");
  if (kind.includes("cash")) return { real_chips, in_money: real_chips };
  const body = { players: Math.max(people, 2), starting_stack: STARTING_STACK, minutes: 180 };
  const { levels } = await dataOf(api.POST("/api/holdem/structure/suggest", { body }));
  const seats = real_chips ? { seats: 9 } : {};
  const tournament = { levels, late_entry_until: USUAL_LATE_ENTRY };
  return { real_chips, ...seats, buy_in_chips: STARTING_STACK, tournament };
}

export function TonightDialog() {
  const { club, asMember, close } = useClub();
  const describe = useDescribeSettings();
  const [, navigate] = useLocation();
  const { set_ups = [], last_settings, last_players = [] } = club.organising ?? {};
  const [latest] = useState(club.latest_game);
  const [people, setPeople] = useState(last_players);
  const [typed, setTyped] = useState("");
  const [choice, setChoice] = useState<Choice>(
    last_settings ? "last" : (set_ups[0]?.id ?? "cash real"),
  );
  const saved = set_ups.find(({ id }) => id === choice);
  const known = choice === "last" ? last_settings : saved?.settings;

  const { run, busy, error, setError } = useAttempt();
  async function open() {
    const unadded = notYetAdded(typed);
    if (unadded) return unadded;
    const settings = known ? null : await newSettings(String(choice), people.length);
    const body = { after: latest?.code ?? null, people, set_up: saved?.id ?? null, settings };
    const { code } = await dataOf(api.POST("/api/clubs/{code}/games", { ...asMember, body }));
    close();
    navigate(`/r/${code}`);
    return null;
  }
  useOnEdit(JSON.stringify([choice, people, typed]), () => setError(null));

  const options = [
    ...(last_settings ? [{ value: "last" as Choice, label: "As last time" }] : []),
    ...set_ups.map(({ id, name }) => ({ value: id, label: name })),
    ...Object.entries(NEW_GAMES).map(([value, label]) => ({ value: value as Choice, label })),
  ];
  const actions = (
    <>
      <Problem>{error}</Problem>
      <Button type="submit" variant="primary" busy={busy}>
        Open the game{people.length > 0 && ` for ${counted(people.length, "player")}`}
      </Button>
    </>
  );
  return (
    <Dialog
      title="Tonight's game"
      onSubmit={() => run(open)}
      unsaved={false}
      onClose={close}
      actions={actions}
    >
      {latest?.stage === "playing" && (
        <p className="club-warning">
          The last game has not ended. It will count in the standings as it is, but leaves no debts
          until its host ends it.
        </p>
      )}
      <SelectField
        label="Set-up"
        hint={known ? describe(known) : "Change the rest in the game's settings."}
        value={choice}
        options={options}
        onChange={setChoice}
      />
      <PeoplePicker
        label="Who is here? Each gets one buy-in."
        ticked={people}
        onChange={setPeople}
        {...{ typed, setTyped }}
      />
    </Dialog>
  );
}
