import { useSearchParams } from "wouter";
import { Tabs } from "../../ui";
import { StudyPage } from "../page/StudyPage";
import { LessonPractice } from "../practice/Practice";
import { RulesBar, VisitNote, WithStudiedRules } from "../rules/StudiedRules";
import { Countdown } from "./Countdown";
import { MyMistakes } from "./MyMistakes";

const KINDS = [
  { value: "hard", label: "Hard" },
  { value: "soft", label: "Soft" },
  { value: "pairs", label: "Pairs" },
  { value: "deck", label: "Count" },
  { value: "mistakes", label: "My mistakes" },
] as const;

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
            label="Kind of drill"
            tabs={KINDS}
            value={kind}
            onChange={(next) =>
              setSearch({ ...Object.fromEntries(search), kind: next }, { replace: true })
            }
          >
            {kind === "mistakes" ? (
              <MyMistakes />
            ) : kind === "deck" ? (
              <Countdown />
            ) : (
              <>
                <LessonPractice key={kind} lesson={kind} rules={studied.rules}>
                  <p className="drill-prompt">Make your play, and see what each one is worth.</p>
                </LessonPractice>
                <RulesBar {...studied} />
                <VisitNote />
              </>
            )}
          </Tabs>
        )}
      </WithStudiedRules>
    </StudyPage>
  );
}
