import { lazy, Suspense, useState } from "react";
import { Loading } from "../../ui";
import { DialogContext, type PokerDialog } from "../dialogs";
import { Dock } from "../dock/Dock";
import { useNight } from "../night";
import { useRoomy } from "../preferences";
import { usePayout } from "../showdown/usePayout";
import { FEW_PLACES } from "../table/geometry";
import { LiveTable } from "../table/LiveTable";
import { Clock } from "../tournament/Clock";
import { Bar } from "./Bar";
import { CurrentDialog } from "./CurrentDialog";
import { Headline } from "./Headline";
import { Notices } from "./Notices";
import { useSignals } from "./useSignals";
import { useWakeLock } from "./useWakeLock";
import "./screen.css";
import "./dialogs.css";

const SettleUp = lazy(() => import("../records/SettleUp"));

function Play() {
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
      <LiveTable payout={payout} />
      <div className="poker-foot">
        <Headline />
        <Dock payout={payout} />
      </div>
    </main>
  );
}

export default function PokerScreen() {
  const { view, isHost, watching } = useNight();
  const [dialog, setDialog] = useState<PokerDialog | null>(null);
  const roomy = useRoomy();
  const shared = watching || (isHost && (roomy || view.my_seat === null));
  useSignals(shared);
  useWakeLock(shared && !view.ended);

  return (
    <DialogContext value={setDialog}>
      <div
        className="poker"
        data-decision={view.decision_version}
        data-ended={view.ended || undefined}
      >
        <Bar />
        <Notices />
        {view.ended ? (
          <Suspense fallback={<Loading />}>
            <SettleUp />
          </Suspense>
        ) : (
          <Play />
        )}
      </div>
      <Suspense>
        {dialog && <CurrentDialog dialog={dialog} onClose={() => setDialog(null)} />}
      </Suspense>
    </DialogContext>
  );
}
