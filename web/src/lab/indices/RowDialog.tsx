import { Trash2 } from "lucide-react";
import { useState } from "react";
import { reasonOf } from "../../net/http";
import { Button, Dialog, Refused, SelectField } from "../../ui";
import { signed } from "../advice/plays";
import { CountField } from "../counting/CountField";
import type { IndexRow } from "../counting/strategy";
import { VALUES } from "../counting/words";
import { HANDS, keyOf, matchup, movedTo, PLAY_NAMES, playsFor, writeIndices } from "./rows";

interface RowDialogProps {
  rows: IndexRow[];
  /** The row to edit. Without one, a row is added. */
  editing?: IndexRow;
  /** Every play that the lab found for this game. */
  found: IndexRow[];
  onSave: (rows: IndexRow[]) => void;
  onClose: () => void;
}

const BLANK: IndexRow = {
  hand: "hard 16",
  upcard: "A",
  index: 0,
  at_or_above: "stand",
  below: "hit",
};
const HAND_OPTIONS = HANDS.map((value) => ({ value, label: value }));
const UPCARDS = VALUES.map((value) => ({ value, label: value }));

export function RowDialog({ rows, editing, found, onSave, onClose }: RowDialogProps) {
  const others = rows.filter((each) => each !== editing);
  const taken = new Set(others.map(keyOf));
  const unused = found.filter((each) => !taken.has(keyOf(each)));
  const [row, setRow] = useState(editing ?? unused[0] ?? BLANK);
  const [index, setIndex] = useState<number | null>(row.index);
  const [error, setError] = useState<string>();
  const plays = playsFor(row.hand).map((value) => ({ value, label: PLAY_NAMES[value] }));
  const exact = found.find(
    (each) =>
      keyOf(each) === keyOf(row) &&
      each.at_or_above === row.at_or_above &&
      each.below === row.below,
  );

  function change(next: IndexRow) {
    setRow(next);
    setError(undefined);
  }

  /** Another hand starts from what the lab found for it. */
  function move(to: Partial<IndexRow>) {
    const moved = movedTo(row, to);
    const known = unused.find((each) => matchup(each) === matchup(moved));
    change(known ?? moved);
    if (known) setIndex(known.index);
  }

  async function save() {
    if (index === null) return setError("Give the count at which the play changes.");
    if (taken.has(keyOf(row))) return setError(`Your plays already have ${matchup(row)}.`);
    const saved = { ...row, index };
    try {
      await writeIndices([saved]);
      onSave(editing ? rows.with(rows.indexOf(editing), saved) : [...rows, saved]);
    } catch (refusal) {
      setError(reasonOf(refusal).replace(/^Row 1: /, "This cannot be played: "));
    }
  }

  const actions = (
    <>
      {editing && (
        <Button icon={Trash2} onClick={() => onSave(others)}>
          Remove
        </Button>
      )}
      <Button type="submit" variant="primary">
        {editing ? "Save" : "Add"}
      </Button>
    </>
  );
  return (
    <Dialog
      title={editing ? matchup(editing) : "Add a play"}
      onSubmit={save}
      {...{ actions, onClose }}
    >
      <div className="stack">
        {!editing && (
          <div className="field-grid">
            <SelectField
              label="Your hand"
              options={HAND_OPTIONS}
              value={row.hand}
              onChange={(hand) => move({ hand })}
            />
            <SelectField
              label="Upcard"
              options={UPCARDS}
              value={row.upcard}
              onChange={(upcard) => move({ upcard })}
            />
          </div>
        )}
        <CountField
          label="Index"
          hint={exact && `For this game, the lab finds ${signed(exact.index)}.`}
          value={index}
          onChange={setIndex}
        />
        <div className="field-grid">
          <SelectField
            label="At or above it"
            options={plays}
            value={row.at_or_above}
            onChange={(at_or_above) => change({ ...row, at_or_above })}
          />
          <SelectField
            label="Below it"
            options={plays}
            value={row.below}
            onChange={(below) => change({ ...row, below })}
          />
        </div>
        {error && <Refused reason={error} />}
      </div>
    </Dialog>
  );
}
