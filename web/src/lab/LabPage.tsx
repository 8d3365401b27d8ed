import { Redirect, useLocation, useParams } from "wouter";
import { Tabs, useMediaQuery } from "../ui";
import { ChartTool } from "./chart/ChartTool";
import { EdgeTool } from "./edge/EdgeTool";
import { OddsTool } from "./odds/OddsTool";
import { useOddsQuestion } from "./odds/useOddsQuestion";
import { StudyPage } from "./page/StudyPage";
import { RulesForm } from "./rules/RulesForm";
import { studyRules } from "./rules/rules";
import { CasinoChoice, RulesBar, type Studied, WithStudiedRules } from "./rules/StudiedRules";
import { SimulatorTool } from "./simulator/SimulatorTool";
import { useSimulation } from "./simulator/useSimulation";
import "./LabPage.css";

const TOOLS = [
  { value: "edge", label: "Edge" },
  { value: "chart", label: "Chart" },
  { value: "odds", label: "Odds" },
  { value: "simulate", label: "Simulator" },
] as const;

type Tool = (typeof TOOLS)[number]["value"];

export default function LabPage() {
  const { tool: named = "edge" } = useParams<{ tool?: string }>();
  const tool = TOOLS.find(({ value }) => value === named)?.value;
  if (!tool) return <Redirect to="/lab" replace />;
  return (
    <StudyPage place="Lab" title="The lab" lead="Exact answers for any blackjack rules.">
      <WithStudiedRules>{(studied) => <Bench tool={tool} {...studied} />}</WithStudiedRules>
    </StudyPage>
  );
}

function Bench({ tool, ...studied }: Studied & { tool: Tool }) {
  const [, navigate] = useLocation();
  const roomy = useMediaQuery("(min-width: 1100px)");
  // Held here, so that a hand and a running simulation outlast a look at another tool.
  const odds = useOddsQuestion();
  const simulation = useSimulation();
  const { rules } = studied;
  return (
    <div className="lab">
      {roomy ? (
        <aside className="panel stack lab-rules" aria-label="Rules being studied">
          <CasinoChoice {...studied} />
          <RulesForm rules={rules} onChange={studyRules} />
        </aside>
      ) : (
        <RulesBar {...studied} />
      )}
      <Tabs
        label="Tools"
        tabs={TOOLS}
        value={tool}
        onChange={(next) => navigate(`/lab/${next}`, { replace: true })}
      >
        {tool === "edge" && <EdgeTool {...studied} />}
        {tool === "chart" && <ChartTool {...studied} />}
        {tool === "odds" && <OddsTool rules={rules} question={odds} />}
        {tool === "simulate" && <SimulatorTool rules={rules} simulation={simulation} />}
      </Tabs>
    </div>
  );
}
