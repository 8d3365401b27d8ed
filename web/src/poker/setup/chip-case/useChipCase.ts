import { useState } from "react";
import { api, dataOf } from "../../../net/http";
import type { Schema } from "../../../net/types";
import { useAnswer } from "../../../net/useAnswer";
import { readStored, writeStored } from "../../../ui";
import {
  type ColourDraft,
  colourDraft,
  finishedCase,
  finishedLevels,
  type Settings,
  type TournamentDraft,
  unlessUnfinished,
} from "../draft";

type Colour = Schema<"ChipColour">;

/** The same chips are worth one thing in a tournament, and another in money. */
const keyFor = (inMoney: boolean) => (inMoney ? "chip-case-in-money" : "chip-case");

export const USUAL_CASE: Colour[] = [
  { colour: "White", value: 25, count: 150 },
  { colour: "Red", value: 100, count: 150 },
  { colour: "Green", value: 500, count: 100 },
  { colour: "Black", value: 1000, count: 100 },
];

function remembered(inMoney: boolean): Colour[] {
  const stored = readStored<Colour[]>(keyFor(inMoney), []);
  return Array.isArray(stored) ? stored.filter((chip) => typeof chip?.colour === "string") : [];
}

export function rememberCase({ real_chips, in_money, chip_case }: Settings) {
  if (real_chips && chip_case.length > 0) writeStored(keyFor(in_money), chip_case);
}

/** The case being edited. A night that turns to real chips begins with this browser's last. */
export function useChipCase(settings: Settings, inMoney: boolean) {
  const [cases, setCases] = useState(() => {
    const first = (money: boolean) =>
      settings.real_chips && settings.in_money === money ? settings.chip_case : remembered(money);
    return { money: first(true).map(colourDraft), chips: first(false).map(colourDraft) };
  });
  const kind = inMoney ? "money" : "chips";
  const setColours = (colours: ColourDraft[]) => setCases({ ...cases, [kind]: colours });
  function begin() {
    const known = [remembered(inMoney), cases.money, cases.chips].find((each) => each.length > 0);
    setColours((known ?? USUAL_CASE).map(colourDraft));
  }
  return { colours: cases[kind], setColours, begin };
}

export type ChipCase = ReturnType<typeof useChipCase>;

/** What the case can do for a tournament, once it is filled in. */
export function useChipPlan(
  colours: ColourDraft[],
  entries: number,
  starting_stack: number | null,
  terms: TournamentDraft,
) {
  const chip_case = unlessUnfinished(() => finishedCase(colours)) ?? [];
  const levels = unlessUnfinished(() => finishedLevels(terms.levels)) ?? [];
  const body = { chip_case, entries, starting_stack, levels };
  return useAnswer(chip_case.length > 0 ? ["chip plan", body] : null, () =>
    dataOf(api.POST("/api/holdem/chip-case/plan", { body })),
  );
}
