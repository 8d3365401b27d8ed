import { useState } from "react";
import type { Schema } from "../../net/types";
import { Tabs } from "../../ui";
import { useNight } from "../night";
import { ChipCaseEditor } from "./chip-case/ChipCaseEditor";
import { ChipPlan } from "./chip-case/ChipPlan";
import { useChipPlan } from "./chip-case/useChipCase";
import { Structure } from "./levels/Structure";
import type { Plan } from "./levels/usePlan";
import { Entries, Prizes } from "./TournamentTerms";
import { useCurrentRow } from "./usePreview";
import type { SettingsDraft } from "./useSettingsDraft";

const TABS = [
  { value: "blinds", label: "Blinds" },
  { value: "entries", label: "Entries" },
  { value: "prizes", label: "Prizes" },
  { value: "case", label: "Chip case" },
] as const;

interface Props {
  draft: SettingsDraft;
  plan: Plan;
  usualPrizes: Schema<"UsualPrizes">[];
}

export function TournamentTabs({ draft, plan, usualPrizes }: Props) {
  const { started } = useNight();
  const { game, terms, colours, chipCase, currency } = draft;
  const tabs = TABS.filter(({ value }) => value !== "case" || game.real_chips);
  const [chosen, setTab] = useState<(typeof TABS)[number]["value"]>("blinds");
  const tab = tabs.some(({ value }) => value === chosen) ? chosen : "blinds";
  const [stacks, setStacks] = useState<number>();
  const entries = stacks ?? plan.request.players;
  const chipPlan = useChipPlan(colours, entries, game.buy_in_chips, terms);
  const currentRow = useCurrentRow(game, terms);
  const shared = { draft: terms, change: draft.changeTerms };
  return (
    <Tabs label="Tournament" tabs={tabs} value={tab} onChange={setTab}>
      {tab === "blinds" && (
        <Structure
          {...shared}
          {...{ plan, currentRow }}
          realChips={game.real_chips}
          chipPlan={chipPlan.value}
        />
      )}
      {tab === "entries" && <Entries {...shared} {...{ game, currency }} />}
      {tab === "prizes" && <Prizes {...shared} {...{ game, currency }} usual={usualPrizes} />}
      {tab === "case" && (
        <ChipCaseEditor
          chipCase={chipCase}
          purpose="It gives you starting stacks, blinds that can be paid, and colour-ups."
        />
      )}
      {tab === "case" && colours.length > 0 && (
        <ChipPlan
          answer={chipPlan}
          levels={terms.levels}
          entries={entries}
          setEntries={setStacks}
          stack={game.buy_in_chips}
          setStack={started ? undefined : (buy_in_chips) => draft.change({ buy_in_chips })}
        />
      )}
    </Tabs>
  );
}
