import { useState } from "react";
import { ChipCaseEditor } from "../../poker/setup/chip-case/ChipCaseEditor";
import { USUAL_CASE } from "../../poker/setup/chip-case/useChipCase";
import {
  type ColourDraft,
  colourDraft,
  finishedCase,
  unlessUnfinished,
} from "../../poker/setup/draft";
import { Segmented } from "../../ui";
import { useClub } from "../club";
import { CommandDialog } from "../forms";
import "../../poker/setup/setup.css";

export function ChipCaseDialog() {
  const { club } = useClub();
  const { chip_case = [], money_case = [], last_settings } = club.organising ?? {};
  const [cases, setCases] = useState({
    chips: chip_case.map(colourDraft),
    money: money_case.map(colourDraft),
  });
  const [opened] = useState(cases);
  const [kind, setKind] = useState<"chips" | "money">(last_settings?.in_money ? "money" : "chips");
  const setColours = (colours: ColourDraft[]) => setCases({ ...cases, [kind]: colours });
  const other = cases[kind === "chips" ? "money" : "chips"];
  const begin = () => setColours((other.length > 0 ? other : USUAL_CASE).map(colourDraft));
  const done = unlessUnfinished(() => ({
    chip_case: finishedCase(cases.chips),
    money_case: finishedCase(cases.money),
  }));
  return (
    <CommandDialog
      title="The club's chip case"
      label="Save"
      unsaved={cases !== opened}
      command={
        done ? { type: "change_club", ...done } : "Give each colour a name, a value and a count."
      }
    >
      <Segmented
        label="What the chips are worth"
        options={[
          { value: "chips", label: "In chips" },
          { value: "money", label: "In money" },
        ]}
        value={kind}
        onChange={setKind}
      />
      <ChipCaseEditor
        key={kind}
        chipCase={{ colours: cases[kind], setColours, begin }}
        currency={kind === "money" ? club.currency : undefined}
        purpose="The club's games with real chips then start with it."
      />
    </CommandDialog>
  );
}
