import { Trash2 } from "lucide-react";
import { useState } from "react";
import { CountField } from "../../poker/forms";
import { ordinal } from "../../poker/night";
import { Button, Segmented, SelectField, TextField } from "../../ui";
import { type Season, useClub } from "../club";
import { AskFirst, CommandDialog, DayField, readNumber } from "../forms";
import { SCHEMES, type Scoring } from "./scoring";

/** `10 7 5`, `10, 7, 5` or `10,7,5`. With spaces between them, `7,5` is seven and a half. */
function readTable(typed: string): number[] {
  const text = typed.trim().replace(/[,;]$/, "");
  const cells = /[\s;]/.test(text) ? text.split(/,?[\s;]+/) : text.split(",");
  return cells.map((cell) => readNumber(cell) ?? Number.NaN);
}

function useScoringDraft(saved: Scoring) {
  const [draft, setDraft] = useState({
    ...saved,
    table: saved.table.join(", "),
    per_knock_out: saved.per_knock_out ? String(saved.per_knock_out) : "",
    per_night: saved.per_night ? String(saved.per_night) : "",
  });
  const scoring = {
    ...draft,
    table: draft.scheme === "table" ? readTable(draft.table) : saved.table,
    per_knock_out: readNumber(draft.per_knock_out) ?? 0,
    per_night: readNumber(draft.per_night) ?? 0,
  };
  const problem =
    (scoring.table.some(Number.isNaN) && "List the points as numbers, such as 10, 7, 5, 3.") ||
    (Number.isNaN(scoring.per_knock_out + scoring.per_night) &&
      "Give the extra points as numbers.");
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  return { draft, change, scoring, problem };
}

function PointsFields({ draft, change, scoring: { table } }: ReturnType<typeof useScoringDraft>) {
  const asRead =
    !table.some(Number.isNaN) &&
    table.map((points, n) => `${ordinal(n + 1)}: ${points}`).join(" · ");
  return (
    <>
      <SelectField
        label="Points"
        hint={SCHEMES.find(({ value }) => value === draft.scheme)?.about}
        options={SCHEMES}
        value={draft.scheme}
        onChange={(scheme) => change({ scheme })}
      />
      {draft.scheme === "table" && (
        <TextField
          label="Points for each place, from the first"
          placeholder="10, 7, 5, 3, 1"
          hint={asRead}
          value={draft.table}
          onChange={(table) => change({ table })}
        />
      )}
      <div className="club-fields">
        <TextField
          label="For a knock-out"
          inputMode="decimal"
          placeholder="0"
          value={draft.per_knock_out}
          onChange={(per_knock_out) => change({ per_knock_out })}
        />
        <TextField
          label="For coming"
          inputMode="decimal"
          placeholder="0"
          value={draft.per_night}
          onChange={(per_night) => change({ per_night })}
        />
      </div>
    </>
  );
}

export function SeasonDialog({ season }: { season: Season }) {
  const { seasons, command, close } = useClub();
  const [name, setName] = useState(season.name);
  const [starts, setStarts] = useState(season.starts);
  const [removing, setRemoving] = useState(false);
  const points = useScoringDraft(season.scoring);
  const { draft, change, scoring, problem } = points;
  const byPoints = draft.rank_by === "points";
  const remove = seasons.length > 1 && (
    <Button icon={Trash2} onClick={() => setRemoving(true)}>
      Remove
    </Button>
  );
  return (
    <CommandDialog
      title="Name and points"
      label="Save"
      others={remove}
      command={
        problem ||
        (starts === ""
          ? "Give the first day."
          : { type: "save_season", season: season.id, name, starts, scoring })
      }
    >
      <div className="club-fields">
        <TextField label="Name" maxLength={32} value={name} onChange={setName} />
        {starts !== null && <DayField label="First day" value={starts} onChange={setStarts} />}
      </div>
      <Segmented
        label="Rank by"
        options={[
          { value: "money", label: "Money won" },
          { value: "points", label: "Points" },
        ]}
        value={draft.rank_by}
        onChange={(rank_by) => change({ rank_by })}
      />
      {byPoints && <PointsFields {...points} />}
      <div className="club-fields">
        {byPoints && (
          <CountField
            label="Best nights counted"
            placeholder="All"
            value={draft.best_nights || null}
            onChange={(count) => change({ best_nights: count ?? 0 })}
          />
        )}
        <CountField
          label="Least nights to rank"
          placeholder="None"
          value={draft.least_nights || null}
          onChange={(count) => change({ least_nights: count ?? 0 })}
        />
      </div>
      {removing && (
        <AskFirst
          danger
          title={`Remove ${season.name}?`}
          label="Remove the season"
          act={() => command({ type: "remove_season", season: season.id }).then(close)}
          onClose={() => setRemoving(false)}
        >
          No night is lost. They join the season {season.starts ? "before" : "after"} it, and take
          its points.
        </AskFirst>
      )}
    </CommandDialog>
  );
}

const dayAfter = (day: string) => new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);

export function NewSeasonDialog() {
  const { club, seasons, people } = useClub();
  const playedToday = people.some(({ last_played }) => last_played === club.today);
  const [name, setName] = useState(`Season ${seasons.length + 1}`);
  const [starts, setStarts] = useState(playedToday ? dayAfter(club.today) : club.today);
  return (
    <CommandDialog
      title="Start a new season"
      size="small"
      label="Start the season"
      command={starts ? { type: "save_season", name, starts } : "Give the first day."}
    >
      <TextField label="Name" maxLength={32} value={name} onChange={setName} />
      <DayField
        label="First day"
        hint="Nights from this day on count towards it. The earlier standings are kept."
        value={starts}
        onChange={setStarts}
      />
    </CommandDialog>
  );
}
