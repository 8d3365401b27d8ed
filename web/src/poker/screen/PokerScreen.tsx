import { lazy, Suspense, useState } from "react";
import { Loading, useMediaQuery } from "../../ui";
import { useGameClub } from "../club/useGameClub";
import { DialogContext, type PokerDialog } from "../dialogs";
import { Dock } from "../dock/Dock";
import { useNight } from "../night";
import { useRoomy } from "../preferences";
import { usePayout } from "../showdown/usePayout";
import { Verdict } from "../showdown/who-wins/Verdict";
import { LiveTable } from "../table/LiveTable";
import { BigClock, useClocksTurn } from "../tournament/BigClock";
import { Clock } from "../tournament/Clock";
import { Bar } from "./Bar";
import { CurrentDialog } from "./CurrentDialog";
import { Headline } from "./Headline";
import { Notices } from "./Notices";
import { useSignals } from "./useSignals";
import { useWakeLock } from "./useWakeLock";
import "./screen.css";
import "./dialogs.css";

const RealNight = lazy(() => import("../real/RealNight"));
const SettleUp = lazy(() => import("../records/SettleUp"));

function Play({ tv }: { tv: boolean }) {
  const { view } = useNight();
  const roomy = useRoomy();
  const payout = usePayout();
  const { tournament, shown } = view;
  const bigClock = useClocksTurn() && tv && tournament;
  const verdict = tv && shown;
  const sideClock = roomy && !bigClock && !verdict && tournament;
  const table = <LiveTable payout={payout} />;
  return (
    <main className="poker-play" data-side-clock={!!sideClock || undefined}>
      {sideClock && <Clock tournament={sideClock} />}
      {bigClock ? (
        <BigClock tournament={bigClock} />
      ) : verdict ? (
        <Verdict shown={verdict}>{table}</Verdict>
      ) : (
        table
      )}
      <Headline />
      {!bigClock && !verdict && <Dock payout={payout} />}
    </main>
  );
}

export default function PokerScreen() {
  const { view, isHost, watching } = useNight();
  const [dialog, setDialog] = useState<PokerDialog | null>(null);
  const roomy = useRoomy();
  const tv = useMediaQuery("(orientation: landscape)") && roomy && watching;
  const shared = watching || (isHost && (roomy || view.my_seat === null));
  // A finished night shares the answer that its settle-up has.
  const name = useGameClub({ followsMoney: view.ended })?.name ?? "Poker night";
  useSignals(shared, name);
  const maySleep = useWakeLock(watching || (shared && !view.ended));

  return (
    <DialogContext value={setDialog}>
      <div
        className="poker"
        // A settle-up scrolls, by keyboard too.
        tabIndex={view.ended ? 0 : undefined}
        data-decision={view.decision_version}
        data-my-turn={(view.turn !== null && view.turn.seat === view.my_seat) || undefined}
      >
        <Bar name={name} maySleep={maySleep} />
        <Notices />
        {view.ended ? (
          <Suspense fallback={<Loading />}>
            <SettleUp tv={tv} />
          </Suspense>
        ) : view.real_chips ? (
          <Suspense fallback={<Loading />}>
            <RealNight tv={tv} headline={<Headline />} />
          </Suspense>
        ) : (
          <Play tv={tv} />
        )}
      </div>
      <Suspense>
        {dialog && <CurrentDialog dialog={dialog} onClose={() => setDialog(null)} />}
      </Suspense>
    </DialogContext>
  );
}
