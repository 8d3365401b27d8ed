import { useState } from "react";
import type { Schema } from "../../net/types";
import { CountField } from "../../poker/forms";
import { More } from "../../poker/More";
import { Segmented, Switch, TextField } from "../../ui";
import { useClub } from "../club";
import { ClubMoneyField, CommandDialog, DayField } from "../forms";
import { notYetAdded, PeoplePicker } from "../people/PeoplePicker";
import { type LineDraft, lineDraft, newLine, typedResults } from "./draft";
import "./nights.css";

interface LineProps {
  line: LineDraft;
  change: (changes: Partial<LineDraft>) => void;
  buyIn: number | null;
  shows: { places: boolean; knockOuts: boolean; points: boolean };
}

function Line({ line, change, buyIn, shows }: LineProps) {
  const { club, people, money } = useClub();

  return (
    <fieldset className="club-line">
      <legend>
        <bdi>{people.find(({ id }) => id === line.person)?.label}</bdi>
      </legend>
      <div>
        {shows.places && (
          <CountField
            label="Place"
            min={1}
            value={line.place}
            onChange={(place) => change({ place })}
          />
        )}
        <ClubMoneyField
          label="In"
          placeholder={buyIn ? money(buyIn).replace(club.currency.symbol, "") : undefined}
          value={line.paidIn}
          onChange={(paidIn) => change({ paidIn, netOnly: false })}
        />
        <ClubMoneyField
          label="Out"
          value={line.paidOut}
          onChange={(paidOut) => change({ paidOut })}
        />
        {shows.knockOuts && (
          <TextField
            label="KOs"
            inputMode="decimal"
            value={line.knockOuts}
            onChange={(knockOuts) => change({ knockOuts })}
          />
        )}
        {shows.points && (
          <TextField
            label="Points"
            inputMode="decimal"
            value={line.points}
            onChange={(points) => change({ points })}
          />
        )}
      </div>
    </fieldset>
  );
}

/** Adds a past night, or corrects one. */
export function NightEditor({
  night,
  onClose,
}: {
  night?: Schema<"ClubNight">;
  onClose?: () => void;
}) {
  const { club, money } = useClub();
  const usual = club.organising?.last_settings;
  const [draft, setDraft] = useState({
    date: night?.summary.date ?? club.today,
    tournament: night?.summary.tournament ?? !!usual?.tournament,
    buy_in: (night ? night.buy_in : usual?.buy_in_price) || null,
    entries: night?.entries || null,
    cut: night?.cut || null,
    note: night?.summary.note ?? "",
    anyway: !!night?.off_by,
  });
  const [lines, setLines] = useState(() => night?.lines.map(lineDraft) ?? []);
  const [typed, setTyped] = useState("");
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const shows = {
    places: draft.tournament || (!!night?.places_given && !night.summary.tournament),
    knockOuts: draft.tournament,
    points: !!night?.lines.some(({ points_given }) => points_given),
  };
  const results = typedResults(lines, draft.buy_in, shows.places);
  const cut = draft.cut ?? 0;
  const hasMoney = results.some(({ net }) => net !== null);
  const offBy = hasMoney ? results.reduce((sum, { net }) => sum + (net ?? 0), cut) : 0;
  const problem =
    (!draft.date && "Give the day.") ||
    notYetAdded(typed) ||
    (lines.length === 0 && "Tick who played.") ||
    (results.some((e) => Number.isNaN(e.knock_outs + (e.points ?? 0))) &&
      "Give knock-outs and points as numbers.");
  const numbers = { buy_in: draft.buy_in ?? 0, entries: draft.entries ?? 0, cut };

  function tick(people: number[]) {
    const kept = lines.filter(({ person }) => people.includes(person));
    const added = people.filter((id) => !kept.some(({ person }) => person === id));
    for (const id of added) kept.push(newLine(id, kept));
    setLines(kept);
  }

  return (
    <CommandDialog
      title={night ? "Correct the night" : "Add a night"}
      size="large"
      label="Save"
      onClose={onClose}
      command={
        problem || { type: "save_night", night: night?.summary.id, ...draft, ...numbers, results }
      }
    >
      {night?.summary.source === "game" && (
        <p className="club-warning">
          This changes only the standings. To change who owes whom, add a debt under Debts.
        </p>
      )}
      <div className="club-fields">
        <DayField label="Day" value={draft.date} onChange={(date) => change({ date })} />
        <ClubMoneyField
          label="Buy-in"
          value={draft.buy_in}
          onChange={(buy_in) => change({ buy_in })}
        />
      </div>
      <Segmented
        label="Kind of game"
        hideLabel
        options={[
          { value: false, label: "Cash game" },
          { value: true, label: "Tournament" },
        ]}
        value={draft.tournament}
        onChange={(tournament) => change({ tournament })}
      />
      <PeoplePicker
        label={draft.tournament && !night ? "Who played? Tick the winner first." : "Who played?"}
        ticked={lines.map(({ person }) => person)}
        onChange={tick}
        {...{ typed, setTyped }}
      />
      {lines.map((line) => (
        <Line
          key={line.person}
          {...{ line, shows }}
          buyIn={draft.buy_in}
          change={(changes) =>
            setLines(lines.map((each) => (each === line ? { ...line, ...changes } : each)))
          }
        />
      ))}
      {offBy !== 0 && (
        <Switch
          className="club-warning"
          label={`The money is ${money(Math.abs(offBy))} ${offBy > 0 ? "over" : "short"}. Keep it anyway`}
          checked={draft.anyway}
          onChange={(anyway) => change({ anyway })}
        />
      )}
      <More
        label="Note, entries and the league's cut"
        inUse={!!(night?.summary.note || night?.cut || night?.entries)}
      >
        <div className="stack">
          <TextField
            label="Note"
            maxLength={80}
            value={draft.note}
            onChange={(note) => change({ note })}
          />
          <div className="club-fields">
            <CountField
              label="Entries in all"
              placeholder={String(lines.length)}
              value={draft.entries}
              onChange={(entries) => change({ entries })}
            />
            <ClubMoneyField
              label="To the fund"
              value={draft.cut}
              onChange={(amount) => change({ cut: amount })}
            />
          </div>
        </div>
      </More>
    </CommandDialog>
  );
}
