import { Check, Scale } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import type { Schema } from "../../net/types";
import { Button, formatChips, Refused, useShortcuts } from "../../ui";
import { nameAt, useNight } from "../night";
import type { Payout } from "./usePayout";
import "./showdown.css";

const WhoWinsDialog = lazy(() => import("./WhoWinsDialog"));

interface Props {
  payout: Payout;
}

const shareText = ({ chips, odd_chip }: Schema<"PotShare">) =>
  `${formatChips(chips)}${odd_chip ? " with the odd chip" : ""}`;

function PotRow({ pot, index, payout }: Props & { pot: Schema<"Pot">; index: number }) {
  const { view } = useNight();
  const pots = payout.preview.value?.pots;
  const paid = pots?.[index];
  const isNext = index > 0 && pots?.findIndex(({ winners }) => winners.length === 0) === index;
  const row = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (isNext) row.current?.scrollIntoView({ block: "nearest" });
  }, [isNext]);

  const names = (seats: number[]) => seats.map((seat) => nameAt(view, seat)).join(", ");
  const choosing = view.may_award && !paid?.follows;
  const shares = paid?.shares.map(
    (share) => `${nameAt(view, share.seat)} gets ${shareText(share)}`,
  );
  return (
    <fieldset className="poker-pot-row" ref={row}>
      <legend>
        {pot.label}: <span className="amount">{formatChips(pot.amount)}</span>
      </legend>
      {choosing ? (
        <div className="poker-candidates">
          {pot.seats.map((seat) => {
            const picked = payout.picks[index]?.includes(seat) ?? false;
            const share = picked && paid?.shares.find((each) => each.seat === seat);
            return (
              <Button
                key={seat}
                variant={picked ? "primary" : "secondary"}
                aria-pressed={picked}
                onClick={() => payout.toggle(index, seat)}
              >
                <span className="poker-candidate">
                  <i aria-hidden data-seat-number={seat} />
                  <bdi>{nameAt(view, seat)}</bdi>
                </span>{" "}
                {share && <small>{shareText(share)}</small>}
              </Button>
            );
          })}
        </div>
      ) : (
        <p>{shares?.join(", ") || names(pot.seats)}</p>
      )}
    </fieldset>
  );
}

export function Showdown({ payout }: Props) {
  const { view, send } = useNight();
  const [judging, setJudging] = useState(false);
  const { preview, takings } = payout;
  const undecided = preview.value?.pots.find(({ winners }) => winners.length === 0);
  const ready = preview.value?.complete && !preview.loading;
  const winners = preview.value?.pots.map((pot) => pot.winners) ?? [];
  const pay = () => send({ type: "award_pots", winners });
  const bySeat = view.seats.map(({ seat }) => [seat % 10, () => payout.toggleSeat(seat)]);
  useShortcuts(
    { ...Object.fromEntries(bySeat), p: ready && pay, w: () => setJudging(true) },
    view.may_award,
  );

  const [only] = takings.size === 1 && !undecided ? takings : [];
  const leaver = view.seats.find(({ plan }) => plan === "leave");
  const what = view.pots.length > 1 ? (undecided?.label.toLowerCase() ?? "pots") : "pot";
  return (
    <div className="poker-payout">
      <div className="poker-pot-rows" tabIndex={view.may_award ? undefined : 0}>
        {view.pots.map((pot, index) => (
          <PotRow key={pot.label} {...{ pot, index, payout }} />
        ))}
      </div>
      {view.may_award && leaver && (
        <p className="poker-warning">
          <bdi>{leaver.name}</bdi> leaves after this hand, so this payout cannot be undone.
        </p>
      )}
      {preview.error && <Refused reason={preview.error} onRetry={preview.retry} />}
      {view.may_award && (
        <div className="poker-actions">
          <Button icon={Scale} shortcut="W" onClick={() => setJudging(true)}>
            Who wins?
          </Button>
          <Button
            className="poker-pay"
            variant="primary"
            icon={Check}
            shortcut="P"
            busy={preview.loading}
            disabledReason={!preview.value?.complete && `First tap who wins: ${what}.`}
            onClick={pay}
          >
            <span>
              {only ? `Pay ${nameAt(view, only[0])}` : "Pay"}
              {!only && preview.value?.complete && ` ${takings.size} winners`}
            </span>
          </Button>
        </div>
      )}
      {judging && (
        <Suspense>
          <WhoWinsDialog onWinners={payout.setPicks} onClose={() => setJudging(false)} />
        </Suspense>
      )}
    </div>
  );
}
