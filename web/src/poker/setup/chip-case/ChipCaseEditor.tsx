import { Briefcase, Plus, Trash2 } from "lucide-react";
import { Button, IconButton, TextField } from "../../../ui";
import { CountField, MoneyField } from "../../forms";
import { Paint } from "../../money/Paint";
import type { Currency } from "../../night";
import { type ColourDraft, colourDraft } from "../draft";
import type { ChipCase } from "./useChipCase";

const MOST_COLOURS = 8;
const COLOURS = ["White", "Red", "Green", "Black", "Blue", "Purple", "Yellow", "Orange", "Pink"];

interface Props {
  chipCase: ChipCase;
  /** Given where the chips are worth money. */
  currency?: Currency;
  /** What the case is good for on this kind of night. */
  purpose: string;
}

export function ChipCaseEditor({ chipCase, currency, purpose }: Props) {
  const { colours, setColours, begin } = chipCase;
  if (colours.length === 0) {
    return (
      <div className="row">
        <Button icon={Briefcase} onClick={begin}>
          Enter the chip case
        </Button>
        <p className="field-hint">{purpose} It is remembered for the next night.</p>
      </div>
    );
  }
  const unused = COLOURS.find((name) => !colours.some(({ colour }) => colour === name)) ?? "";

  function row(chip: ColourDraft, index: number) {
    const change = (changes: Partial<ColourDraft>) =>
      setColours(colours.map((each) => (each === chip ? { ...chip, ...changes } : each)));
    const name = chip.colour.trim() || `Colour ${index + 1}`;
    const worth = {
      label: `${name}: Value`,
      hideLabel: true,
      min: 1,
      value: chip.value,
      onChange: (value: number | null) => change({ value }),
    };
    return (
      <tr key={chip.id}>
        <td>
          <Paint colour={chip.colour} />
        </td>
        <td>
          <TextField
            label={`Colour ${index + 1}`}
            hideLabel
            maxLength={32}
            value={chip.colour}
            onChange={(colour) => change({ colour })}
          />
        </td>
        <td>
          {currency ? <MoneyField currency={currency} {...worth} /> : <CountField {...worth} />}
        </td>
        <td>
          <CountField
            label={`${name}: How many`}
            hideLabel
            min={1}
            value={chip.count}
            onChange={(count) => change({ count })}
          />
        </td>
        <td>
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            onClick={() => setColours(colours.filter((each) => each !== chip))}
          />
        </td>
      </tr>
    );
  }

  return (
    <>
      <table className="data-table poker-levels poker-case" aria-label="Chip case">
        <thead>
          <tr>
            <td />
            <th>Colour</th>
            <th>Value</th>
            <th>How many</th>
            <td />
          </tr>
        </thead>
        <tbody>{colours.map(row)}</tbody>
      </table>
      <div className="row">
        <Button
          icon={Plus}
          disabledReason={
            colours.length >= MOST_COLOURS && `A case has at most ${MOST_COLOURS} colours.`
          }
          onClick={() =>
            setColours([...colours, colourDraft({ colour: unused, value: null, count: null })])
          }
        >
          Add a colour
        </Button>
      </div>
    </>
  );
}
