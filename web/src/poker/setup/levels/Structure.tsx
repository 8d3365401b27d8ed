import { ClipboardPaste } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../../net/types";
import { Button, Segmented, SelectField, Stepper, Switch } from "../../../ui";
import { CountField } from "../../forms";
import { useNight } from "../../night";
import {
  type DraftProps,
  type LevelDraft,
  levelDraft,
  MOST_ENTRANTS,
  MOST_SEATS,
  type TournamentDraft,
} from "../draft";
import { ImportDialog } from "./ImportDialog";
import { LevelsEditor } from "./LevelsEditor";
import type { Plan } from "./usePlan";

function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`].filter(Boolean).join(" ");
}

type Props = DraftProps<TournamentDraft> & {
  plan: Plan;
  realChips: boolean;
  currentRow?: number;
  chipPlan?: Schema<"ChipPlan">;
};

export function Structure({ draft, change, plan, realChips, currentRow, chipPlan }: Props) {
  const { started } = useNight();
  const { request, changeRequest } = plan;
  const [importing, setImporting] = useState(false);
  const [notes, setNotes] = useState<string[]>([]);
  const suggesting = request.by !== "own";

  function edit(levels: LevelDraft[]) {
    changeRequest({ by: "own" });
    change({ levels });
  }

  return (
    <>
      <Segmented
        label="Structure"
        className="poker-paces"
        hideLabel
        hint={
          plan.minutes
            ? `This should take about ${duration(plan.minutes)}. Change any number to make it your own.`
            : "Choosing a length or a pace replaces the levels below."
        }
        value={request.by}
        options={[
          { value: "length", label: "By length" },
          { value: "turbo", label: "Turbo" },
          { value: "regular", label: "Regular" },
          { value: "deep", label: "Deep" },
          { value: "own", label: "My own" },
        ]}
        onChange={(by) => changeRequest({ by })}
      />
      <div className="field-grid poker-fields">
        {request.by === "length" && (
          <SelectField
            label="The evening lasts"
            value={request.minutes}
            options={[30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480].map((value) => ({
              value,
              label: duration(value),
            }))}
            onChange={(minutes) => changeRequest({ minutes })}
          />
        )}
        {suggesting && realChips && (
          <CountField
            label="Players"
            min={2}
            max={MOST_ENTRANTS}
            value={request.players}
            onChange={(players) => players !== null && changeRequest({ players })}
          />
        )}
        {suggesting && !realChips && (
          <Stepper
            label="Players"
            min={2}
            max={MOST_SEATS}
            value={request.players}
            onChange={(players) => changeRequest({ players })}
          />
        )}
        {(!realChips || draft.level_unit === "hands") && (
          <SelectField
            label="Levels go by"
            disabled={started}
            value={draft.level_unit}
            options={[
              { value: "minutes", label: "Time" },
              { value: "hands", label: "Hands" },
            ]}
            onChange={(level_unit) => change({ level_unit })}
          />
        )}
        <SelectField
          label={suggesting ? "Antes" : "Add a column"}
          value={request.antes}
          options={[
            { value: "none", label: "None" },
            { value: "everyone", label: "Ante" },
            { value: "big_blind", label: "Big-blind ante" },
          ]}
          onChange={(antes) => changeRequest({ antes })}
        />
      </div>
      <div className="row poker-spread">
        {suggesting && (
          <Switch
            label="Breaks"
            checked={request.breaks}
            onChange={(breaks) => changeRequest({ breaks })}
          />
        )}
        <Button icon={ClipboardPaste} onClick={() => setImporting(true)}>
          Paste or upload
        </Button>
      </div>
      {!suggesting && notes.length > 0 && <p role="status">{notes.join(" ")}</p>}
      <LevelsEditor
        levels={draft.levels}
        unit={draft.level_unit}
        antes={request.antes}
        {...{ currentRow, chipPlan }}
        onEdit={edit}
      />
      {importing && (
        <ImportDialog
          onClose={() => setImporting(false)}
          onRead={(read) => {
            edit(read.levels.map(levelDraft));
            change({ level_unit: read.level_unit });
            setNotes([`Read ${read.levels.length} rows.`, ...read.notes]);
            setImporting(false);
          }}
        />
      )}
    </>
  );
}
