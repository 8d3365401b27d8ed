import { useSearchParams } from "wouter";
import { Tabs } from "../../ui";
import { StudyPage } from "../page/StudyPage";
import { RulesBar, VisitNote, WithStudiedRules } from "../rules/StudiedRules";
import { DrillTable } from "./DrillTable";
import { KINDS } from "./useDrill";

export default function DrillsPage() {
  const [search, setSearch] = useSearchParams();
  const kind = KINDS.find(({ value }) => value === search.get("kind"))?.value ?? "hard";
  return (
    <StudyPage
      place="Drills"
      title="Drills"
      lead="Hand after hand, until the right play is a habit."
    >
      <WithStudiedRules>
        {(studied) => (
          <Tabs
            label="Kind of hand"
            tabs={KINDS}
            value={kind}
            onChange={(next) =>
              setSearch({ ...Object.fromEntries(search), kind: next }, { replace: true })
            }
          >
            <DrillTable key={kind} kind={kind} rules={studied.rules} />
            {kind !== "mistakes" && <RulesBar {...studied} />}
            {kind !== "mistakes" && <VisitNote />}
          </Tabs>
        )}
      </WithStudiedRules>
    </StudyPage>
  );
}
