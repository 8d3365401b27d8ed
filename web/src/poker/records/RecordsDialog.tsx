import { BookOpen } from "lucide-react";
import { useState } from "react";
import { Answered, Dialog, Notice, Tabs } from "../../ui";
import { OldDebts } from "../club/OldDebts";
import type { Closable, RecordsTab } from "../dialogs";
import { AlsoCounted } from "../money/AlsoCounted";
import { MyBalance } from "../money/MyBalance";
import { Payments } from "../money/Payments";
import { useSettlement } from "../money/settlement";
import { useNight } from "../night";
import { Hands } from "./Hands";
import { Results } from "./Ledger";
import { Log } from "./Log";
import { Season } from "./Season";
import { StackChart } from "./StackChart";
import { TakeHome } from "./TakeHome";

function LiveLedger() {
  const { view } = useNight();
  const answer = useSettlement();
  if (view.ledger.length === 0) {
    return (
      <Notice icon={BookOpen} title="No buy-ins yet">
        The ledger fills as people buy in.
      </Notice>
    );
  }
  return (
    <Answered answer={answer}>
      {(settlement) => (
        <>
          <MyBalance />
          <Results settlement={settlement} />
          <h3>
            {settlement.final || view.real_chips?.count
              ? "Who pays whom"
              : "If the night ended now"}
          </h3>
          <Payments settlement={settlement} />
          <OldDebts settlement={settlement} />
          <TakeHome settlement={settlement} />
          <AlsoCounted settlement={settlement} />
        </>
      )}
    </Answered>
  );
}

const PANELS = { ledger: LiveLedger, chart: StackChart, hands: Hands, log: Log, season: Season };
const TABS = [
  { value: "ledger", label: "Ledger" },
  { value: "chart", label: "Chart" },
  { value: "hands", label: "Hands" },
  { value: "log", label: "Log" },
  { value: "season", label: "Season" },
] as const;

export default function RecordsDialog({ first, onClose }: Closable & { first: RecordsTab }) {
  const [tab, setTab] = useState(first);
  const { view } = useNight();
  // With real chips no hand is entered.
  const tabs = TABS.filter(
    ({ value }) => !view.real_chips || (value !== "chart" && value !== "hands"),
  );
  const Panel = PANELS[tab];
  return (
    <Dialog title="Ledger and log" size="large" className="poker-records" onClose={onClose}>
      <Tabs label="Ledger and log" tabs={tabs} value={tab} onChange={setTab}>
        <Panel />
      </Tabs>
    </Dialog>
  );
}
