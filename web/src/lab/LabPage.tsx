import { Redirect, useLocation, useParams, useSearch } from "wouter";
import { Segmented, Tabs, useMediaQuery } from "../ui";
import { ChartTool } from "./chart/ChartTool";
import { SystemTool } from "./counting/SystemTool";
import { EdgeTool } from "./edge/EdgeTool";
import { IndicesTool } from "./indices/IndicesTool";
import { OddsTool } from "./odds/OddsTool";
import { useOddsQuestion } from "./odds/useOddsQuestion";
import { StudyPage } from "./page/StudyPage";
import { CompareTool } from "./planner/CompareTool";
import { PlannerTool } from "./planner/PlannerTool";
import { GameChoice, SaveGame } from "./rules/GameChoice";
import { RulesForm } from "./rules/RulesForm";
import { studyRules } from "./rules/rules";
import { RulesBar, type Studied, VisitNote, WithStudiedRules } from "./rules/StudiedRules";
import { SimulatorTool } from "./simulator/SimulatorTool";
import { useSimulation } from "./simulator/useSimulation";
import "./LabPage.css";

/** These share one tab, so that whoever only wants a chart meets one new word. */
const COUNTING = [
  { value: "system", label: "System" },
  { value: "indices", label: "Indices" },
  { value: "plan", label: "Plan" },
  { value: "compare", label: "Compare" },
] as const;
const TABS = [
  { value: "edge", label: "Edge" },
  { value: "chart", label: "Chart" },
  { value: "odds", label: "Odds" },
  { value: "system", label: "Counting" },
  { value: "simulate", label: "Simulator" },
] as const;

type Tool = (typeof TABS | typeof COUNTING)[number]["value"];

export default function LabPage() {
  const { tool: named = "edge" } = useParams<{ tool?: string }>();
  const tool = [...TABS, ...COUNTING].find(({ value }) => value === named)?.value;
  if (!tool) return <Redirect to="/lab" replace />;
  return (
    <StudyPage place="Lab" title="The lab" lead="Exact answers for any blackjack rules.">
      <WithStudiedRules>{(studied) => <Bench tool={tool} {...studied} />}</WithStudiedRules>
    </StudyPage>
  );
}

function Bench({ tool, ...studied }: Studied & { tool: Tool }) {
  const [, navigate] = useLocation();
  const search = useSearch();
  const roomy = useMediaQuery("(min-width: 1100px)");
  // Held here, so that a hand and a running simulation outlast a look at another tool.
  const odds = useOddsQuestion();
  const simulation = useSimulation();
  const { rules } = studied;
  const counting = COUNTING.some(({ value }) => value === tool);
  const open = (next: Tool) => navigate(`/lab/${next}${search && `?${search}`}`, { replace: true });
  return (
    <div className="lab">
      {roomy ? (
        <aside className="panel stack lab-rules" aria-label="Rules being studied">
          <div>
            <div className="game-choice">
              <GameChoice {...studied} />
              <SaveGame compact {...studied} />
            </div>
            <VisitNote />
          </div>
          <RulesForm rules={rules} onChange={studyRules} />
        </aside>
      ) : (
        <div>
          <RulesBar {...studied} />
          <VisitNote />
        </div>
      )}
      <Tabs<Tool> label="Tools" tabs={TABS} value={counting ? "system" : tool} onChange={open}>
        {counting && (
          <Segmented<Tool>
            label="Counting"
            hideLabel
            className="lab-steps"
            options={COUNTING}
            value={tool}
            onChange={open}
          />
        )}
        {tool === "edge" && <EdgeTool {...studied} />}
        {tool === "chart" && <ChartTool {...studied} />}
        {tool === "odds" && <OddsTool rules={rules} question={odds} />}
        {tool === "system" && <SystemTool rules={rules} />}
        {tool === "indices" && <IndicesTool {...studied} />}
        {tool === "plan" && <PlannerTool {...studied} />}
        {tool === "compare" && <CompareTool {...studied} />}
        {tool === "simulate" && <SimulatorTool rules={rules} simulation={simulation} />}
      </Tabs>
    </div>
  );
}
