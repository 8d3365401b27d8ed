import { Check, Scale } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Button, Refused, useShortcuts } from "../../ui";
import { nameAt, useNight } from "../night";
import { Contests } from "./Contests";
import { PayAndDeal } from "./PayAndDeal";
import { contestsOf, partName } from "./parts";
import type { Payout } from "./usePayout";
import { Winners } from "./Winners";
import type { Entered } from "./who-wins/entering";
import "./showdown.css";

const WhoWinsDialog = lazy(() => import("./who-wins/WhoWinsDialog"));

export function Showdown({ payout }: { payout: Payout }) {
  const { view, send } = useNight();
  const [judging, setJudging] = useState(false);
  // Kept here, so that closing "Who wins?" loses nothing.
  const [entered, setEntered] = useState<Entered>();
  const { preview, takings } = payout;
  const [next] = payout.waiting;
  const complete = !!preview.value?.complete && !next;
  const winners = preview.value?.pots.map((pot) => pot.winners) ?? [];
  const pay = () => send({ type: "award_pots", winners });
  const bySeat = view.seats.map(({ seat }) => [seat % 10, () => payout.toggleSeat(seat)]);
  useShortcuts(
    {
      ...Object.fromEntries(bySeat),
      p: complete && !preview.loading && pay,
      w: () => setJudging(true),
    },
    view.may_award,
  );

  const [only] = takings.size === 1 && complete ? takings : [];
  const onePrize = view.pots.length === 1 && contestsOf(view).length === 1;
  const what = next && !onePrize ? `: ${partName(next, view.pots.length > 1).toLowerCase()}` : "";
  const orNone = next?.half === "low" ? ", or “No low”" : "";
  const whyNot = !complete && `First tap who wins${what}${orNone}.`;
  const divided = view.may_award && contestsOf(view).length > 1;
  return (
    <>
      {preview.error ? (
        <Refused reason={preview.error} onRetry={preview.retry} />
      ) : divided ? (
        <div className="poker-divided">
          <Contests payout={payout} />
          <Winners payout={payout} oneRow />
        </div>
      ) : (
        <Winners payout={payout} oneRow={false} />
      )}
      {view.may_award && (
        <div className="poker-actions poker-paying">
          <Button icon={Scale} shortcut="W" onClick={() => setJudging(true)}>
            Who wins?
          </Button>
          <Button
            className="poker-pay"
            variant="primary"
            icon={Check}
            shortcut="P"
            busy={preview.loading}
            disabledReason={whyNot}
            onClick={pay}
          >
            <span data-several={(!only && complete) || undefined}>
              {only ? `Pay ${nameAt(view, only[0])}` : "Pay"}
              {!only && complete && ` ${takings.size} winners`}
            </span>
          </Button>
          <PayAndDeal
            award={{ type: "award_pots", winners }}
            takings={takings}
            busy={preview.loading}
            disabledReason={whyNot}
          />
        </div>
      )}
      {judging && (
        <Suspense>
          <WhoWinsDialog
            entered={entered}
            onEnter={setEntered}
            onWinners={payout.setPicks}
            onClose={() => setJudging(false)}
          />
        </Suspense>
      )}
    </>
  );
}
