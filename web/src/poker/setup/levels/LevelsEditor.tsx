import { Coffee, Plus, Trash2, TriangleAlert } from "lucide-react";
import type { CSSProperties } from "react";
import type { Schema } from "../../../net/types";
import { Button, formatChips, Menu } from "../../../ui";
import { CountField } from "../../forms";
import { type LevelDraft, levelDraft, rowNames, type StakeName } from "../draft";
import type { StructureRequest } from "./usePlan";

const BREAK = { is_break: true, length: 10 };
const COLUMNS: Record<StakeName, string> = {
  small_blind: "Small blind",
  big_blind: "Big blind",
  ante: "Ante",
  big_blind_ante: "BB ante",
};

interface Props {
  levels: LevelDraft[];
  unit: "minutes" | "hands";
  antes: StructureRequest["antes"];
  /** Where the running clock would be. */
  currentRow?: number;
  /** What the chip case makes of these levels. */
  chipPlan?: Schema<"ChipPlan">;
  onEdit: (levels: LevelDraft[]) => void;
}

export function LevelsEditor({ levels, unit, antes, currentRow, chipPlan, onEdit }: Props) {
  const names = rowNames(levels);
  const columns: StakeName[] = ["small_blind", "big_blind"];
  if (antes === "everyone" || levels.some((level) => level.ante !== 0)) columns.push("ante");
  if (antes === "big_blind" || levels.some((level) => level.big_blind_ante !== 0)) {
    columns.push("big_blind_ante");
  }

  const unpayable = chipPlan?.unpayable_rows ?? [];
  const colourUp = (index: number) =>
    chipPlan?.colour_ups.find(({ row }) => row === index)?.colours.join(", ");

  const insert = (after: number, level: Partial<LevelDraft>) =>
    onEdit([...levels.slice(0, after + 1), levelDraft(level), ...levels.slice(after + 1)]);
  const addLevel = (after: number) =>
    insert(after, levels.filter((level, index) => index <= after && !level.is_break).pop() ?? {});

  function cell(level: LevelDraft, name: StakeName | "length", label: string) {
    const set = (amount: number | null) =>
      onEdit(levels.map((each) => (each === level ? { ...level, [name]: amount } : each)));
    const longest = Math.max(...levels.map((each) => formatChips(each[name] ?? 0).length));
    return (
      <td key={name} style={{ "--figures": longest } as CSSProperties}>
        <CountField label={label} hideLabel value={level[name]} onChange={set} />
      </td>
    );
  }

  return (
    <>
      {currentRow !== undefined && names[currentRow] && (
        <p className="field-hint">
          The clock stays in the marked row ({names[currentRow]}), with the time played in it.
        </p>
      )}
      <div className="table-scroll">
        <table className="data-table poker-levels">
          <thead>
            <tr>
              <th>
                <span className="sr-only">Level</span>
              </th>
              {columns.map((name) => (
                <th key={name}>{COLUMNS[name]}</th>
              ))}
              <th>{unit}</th>
              <th>
                <span className="sr-only">Changes</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {levels.map((level, index) => (
              <tr
                key={level.id}
                aria-current={index === currentRow}
                data-unpayable={unpayable.includes(index) || undefined}
              >
                {level.is_break ? (
                  <th colSpan={columns.length + 1} className="poker-break">
                    Break, in minutes
                    {colourUp(index) && <small>Colour up {colourUp(index)}</small>}
                  </th>
                ) : (
                  <>
                    <th>
                      {names[index]?.replace("Level ", "")}
                      {unpayable.includes(index) && (
                        <TriangleAlert size={14} aria-label="Cannot be paid" />
                      )}
                    </th>
                    {columns.map((name) => cell(level, name, `${names[index]}: ${COLUMNS[name]}`))}
                  </>
                )}
                {cell(level, "length", `${names[index]}: Length`)}
                <td>
                  <Menu
                    label={`Change ${names[index]}`}
                    items={[
                      { label: "Add a level below", icon: Plus, onSelect: () => addLevel(index) },
                      {
                        label: "Add a break below",
                        icon: Coffee,
                        onSelect: () => insert(index, BREAK),
                      },
                      {
                        label: "Remove",
                        icon: Trash2,
                        danger: true,
                        onSelect: () => onEdit(levels.filter((each) => each !== level)),
                      },
                    ]}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {unpayable.length > 0 && (
        <p className="bad" role="status">
          The smallest chip cannot pay {unpayable.map((row) => names[row]).join(", ")}.
        </p>
      )}
      <div className="row">
        <Button icon={Plus} onClick={() => addLevel(levels.length - 1)}>
          Add a level
        </Button>
      </div>
    </>
  );
}
