import { Download, ListOrdered, Plus, Printer, RotateCcw, Scale, Upload } from "lucide-react";
import { useState } from "react";
import { reasonOf } from "../../net/http";
import type { Schema } from "../../net/types";
import {
  Button,
  ConfirmDialog,
  counted,
  download,
  formatPercent,
  Menu,
  Stepper,
  toast,
} from "../../ui";
import {
  type IndexRow,
  useChoices,
  useCount,
  useRankedIndices,
  useRemoval,
} from "../counting/strategy";
import { countName } from "../counting/words";
import { LabAnswer } from "../page/LabAnswer";
import { Section } from "../page/Section";
import { useGames, usePresets } from "../rules/games";
import { rulesKey } from "../rules/rules";
import type { Studied } from "../rules/StudiedRules";
import { ImportDialog } from "./ImportDialog";
import { type Found, IndexList } from "./IndexList";
import { PocketCard } from "./PocketCard";
import { RowDialog } from "./RowDialog";
import { keyOf, writeIndices } from "./rows";
import "./indices.css";

type Ranked = Schema<"RankedIndices">;
type Open = "import" | "add" | { edit: IndexRow } | { replaceWith: IndexRow[] | null };

const playsOf = (row: IndexRow) => `${keyOf(row)} ${row.at_or_above} ${row.below}`;

export function IndicesTool(studied: Studied) {
  return (
    <LabAnswer answer={useRankedIndices(studied.rules)}>
      {(ranked) => <Indices ranked={ranked} {...studied} />}
    </LabAnswer>
  );
}

function Indices({ ranked, rules, casinos }: Studied & { ranked: Ranked }) {
  const [count] = useCount();
  const [{ top, own, rankedBy, ramp: planned, plannedFor }, choose] = useChoices();
  const ramp = plannedFor === rulesKey(rules) ? planned : null;
  const system = useRemoval(rules).value?.chosen;
  const published = usePresets().value?.illustrious_18;
  const { current } = useGames(rules, casinos);
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);

  const rows = own ?? ranked.indices.slice(0, top);
  const whole = ranked.gains.reduce((sum, gain) => sum + gain, 0) || 1;
  const found = new Map<string, Found>(
    ranked.indices.map((row, at) => [
      playsOf(row),
      { row, share: (100 * (ranked.gains[at] ?? 0)) / whole },
    ]),
  );
  const foundFor = (row: IndexRow) => found.get(playsOf(row));
  const share = rows.reduce((sum, row) => sum + (foundFor(row)?.share ?? 0), 0);

  function keep(next: IndexRow[] | null) {
    choose({ own: next });
    close();
  }

  const replace = (next: IndexRow[] | null) => (own ? setOpen({ replaceWith: next }) : keep(next));
  const exportFile = () =>
    writeIndices(rows).then(
      (text) => download("indices.csv", text, "text/csv"),
      (refusal) => toast(reasonOf(refusal), "error"),
    );
  const items = [
    { label: "Add a play", icon: Plus, onSelect: () => setOpen("add") },
    { label: "Import", icon: Upload, onSelect: () => setOpen("import") },
    { label: "Export as CSV", icon: Download, onSelect: exportFile },
    published &&
      count.system === "hi-lo" && {
        label: "Use the Illustrious 18",
        icon: ListOrdered,
        onSelect: () => replace(published),
      },
    {
      label: "Rank by my plan's bets",
      icon: Scale,
      startsGroup: true,
      checked: rankedBy !== null,
      disabledReason: !ramp && !rankedBy && "Make a plan for this game first.",
      onSelect: () => choose({ rankedBy: rankedBy ? null : ramp }),
    },
  ];
  const actions = (
    <div className="row indices-actions">
      <Button icon={Printer} onClick={() => window.print()}>
        Pocket card
      </Button>
      <Menu label="More for indices" items={items} />
    </div>
  );
  const note =
    system && `Where ${system.title} leaves basic strategy, by the ${countName(system)}.`;
  const bets = rankedBy ? "your plan's bets" : "a 1 to 8 spread";
  return (
    <Section title="Indices" note={`${note ?? ""} Tap a play to change it.`} action={actions}>
      <div className="indices-choice">
        {own ? (
          <Button icon={RotateCcw} onClick={() => replace(null)}>
            Back to the lab's plays
          </Button>
        ) : (
          <TopChoice top={rows.length} of={found.size} onChange={(next) => choose({ top: next })} />
        )}
        <p role="status">
          {own ? "Your own" : "These"} <b>{counted(rows.length, "play")}</b> can win{" "}
          <b>{formatPercent(share, 0)}</b> of what all {found.size} would, with {bets}.
        </p>
      </div>
      {rows.length > 0 && (
        <IndexList {...{ rows, foundFor }} onEdit={(edit) => setOpen({ edit })} />
      )}
      {system && <PocketCard game={current?.name} {...{ system, rows, ramp }} />}
      {open === "import" && <ImportDialog onRead={replace} onClose={close} />}
      {(open === "add" || (typeof open === "object" && "edit" in open)) && (
        <RowDialog
          rows={rows}
          editing={open === "add" ? undefined : open.edit}
          found={ranked.indices}
          onSave={keep}
          onClose={close}
        />
      )}
      {typeof open === "object" && "replaceWith" in open && (
        <ConfirmDialog
          danger
          title="Discard your own plays?"
          confirmLabel="Discard"
          onConfirm={() => keep(open.replaceWith)}
          onClose={close}
        >
          To keep them, cancel and export them first.
        </ConfirmDialog>
      )}
    </Section>
  );
}

function TopChoice(props: { top: number; of: number; onChange: (top: number) => void }) {
  const { top, of, onChange } = props;
  return (
    <div className="indices-top">
      <Stepper label="Plays to learn" min={0} max={of} value={top} onChange={onChange} />
      <input
        type="range"
        aria-label="Slide to choose how many plays"
        max={of}
        value={top}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
