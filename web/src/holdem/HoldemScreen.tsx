import { lazy, Suspense, useState } from "react";
import { Loading, useInert } from "../ui";
import { Bar } from "./Bar";
import { Dock } from "./dock/Dock";
import { Headline } from "./Headline";
import { Notices } from "./Notices";
import { decisionOf, useNight } from "./night";
import { OpenSheet } from "./OpenSheet";
import { useRoomy } from "./preferences";
import { type Sheet, SheetContext } from "./sheets";
import { usePayout } from "./showdown/usePayout";
import { FEW_PLACES } from "./table/geometry";
import { LiveTable } from "./table/LiveTable";
import { Clock } from "./tournament/Clock";
import { useDialogGuard } from "./useDialogGuard";
import { useSignals } from "./useSignals";
import { useWakeLock } from "./useWakeLock";
import "./screen.css";
import "./dialogs.css";

const SettleUp = lazy(() => import("./records/SettleUp"));

function Play({ inert }: { inert: boolean }) {
  const { view, started } = useNight();
  const payout = usePayout();
  const places = started ? view.seats.length : view.seat_count;
  return (
    <main
      className="poker-play"
      data-phase={view.phase}
      data-crowded={places > FEW_PLACES || undefined}
    >
      {view.tournament && <Clock tournament={view.tournament} />}
      <LiveTable payout={payout} inert={inert} />
      <div className="poker-foot">
        <Headline />
        <Dock payout={payout} inert={inert} />
      </div>
    </main>
  );
}

export default function HoldemScreen() {
  const { view, isHost, watching } = useNight();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const guarded = useDialogGuard(sheet !== null);
  const inert = useInert(decisionOf(view)) || guarded;
  const roomy = useRoomy();
  const shared = watching || (isHost && (roomy || view.my_seat === null));
  useSignals(shared);
  useWakeLock(shared && !view.ended);

  return (
    <SheetContext value={setSheet}>
      <div className="poker" data-ended={view.ended || undefined}>
        <Bar inert={inert} />
        <Notices />
        {view.ended ? (
          <Suspense fallback={<Loading />}>
            <SettleUp />
          </Suspense>
        ) : (
          <Play inert={inert} />
        )}
      </div>
      <Suspense>{sheet && <OpenSheet sheet={sheet} onClose={() => setSheet(null)} />}</Suspense>
    </SheetContext>
  );
}
