import { Check, Scale } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { Schema } from "../../net/types";
import { Button, Refused, useShortcuts } from "../../ui";
import { type NightView, nameAt, showOnTable, useNight } from "../night";
import { PayAndDeal } from "./PayAndDeal";
import type { Payout } from "./usePayout";
import type { Entered } from "./WhoWinsDialog";
import "./showdown.css";

const WhoWinsDialog = lazy(() => import("./WhoWinsDialog"));

const FEW_POTS = 4;
const NAMES_IN_A_ROW = 3;

interface Props {
  payout: Payout;
}

const shareText = (view: NightView, { chips, odd_chip }: Schema<"PotShare">) =>
  `${showOnTable(view, chips)}${odd_chip && !view.in_money ? " with the odd chip" : ""}`;

/** One pot and a few players: their names, under the thumb. */
function Candidates({ pot, payout }: Props & { pot: Schema<"Pot"> }) {
  const { view } = useNight();
  return (
    <fieldset
      className="poker-candidates"
      data-one-row={pot.seats.length <= NAMES_IN_A_ROW || undefined}
      aria-label={`${pot.label}: ${showOnTable(view, pot.amount)}`}
    >
      {pot.seats.map((seat) => {
        const picked = payout.isPicked(seat);
        const share = payout.preview.value?.pots[0]?.shares.find((each) => each.seat === seat);
        return (
          <Button
            key={seat}
            variant={picked ? "primary" : "secondary"}
            aria-pressed={picked}
            onClick={() => payout.toggleSeat(seat)}
          >
            <span>
              <i aria-hidden data-seat-number={seat} />
              <bdi>{nameAt(view, seat)}</bdi>
            </span>{" "}
            {picked && share && <small>{shareText(view, share)}</small>}
          </Button>
        );
      })}
    </fieldset>
  );
}

/** Every pot at once, and the winners are tapped on the table, so that nothing has to scroll. */
function Pots({ payout }: Props) {
  const { view } = useNight();
  const many = view.pots.length > FEW_POTS;
  const Frame = view.may_award ? Button : "p";
  return (
    <div className="poker-pots" data-many={many || undefined}>
      {view.pots.map(({ label, amount }, index) => {
        const paid = payout.preview.value?.pots[index];
        const asked = view.may_award && payout.asked === index;
        const winners = paid?.winners.map((seat) => nameAt(view, seat)).join(", ");
        const aiming = view.may_award && {
          "aria-pressed": asked,
          disabledReason: paid?.follows && "There is no choice in this pot.",
          onClick: () => payout.aimAt(index),
        };
        const prompt = winners ? "Tap who shares it" : "Tap the winner’s seat";
        return (
          <Frame key={label} {...aiming}>
            <span className="poker-pot-name">
              <span className="poker-pot-label">{label}:</span>{" "}
              <span className="amount">{showOnTable(view, amount)}</span>
            </span>{" "}
            <small>{asked ? many ? "Who?" : prompt : <bdi>{winners}</bdi>}</small>
          </Frame>
        );
      })}
    </div>
  );
}

export function Showdown({ payout }: Props) {
  const { view, send } = useNight();
  const [judging, setJudging] = useState(false);
  // Kept here, so that closing "Who wins?" loses nothing.
  const [entered, setEntered] = useState<Entered>();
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
  const what = view.pots.length > 1 ? (undecided?.label.toLowerCase() ?? "pots") : "pot";
  const [pot, side] = view.pots;
  const byName = view.may_award && pot && !side && pot.seats.length <= 2 * NAMES_IN_A_ROW;
  return (
    <>
      {preview.error ? (
        <Refused reason={preview.error} onRetry={preview.retry} />
      ) : byName ? (
        <Candidates pot={pot} payout={payout} />
      ) : (
        <Pots payout={payout} />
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
            disabledReason={!preview.value?.complete && `First tap who wins: ${what}.`}
            onClick={pay}
          >
            <span>
              {only ? `Pay ${nameAt(view, only[0])}` : "Pay"}
              {!only && preview.value?.complete && ` ${takings.size} winners`}
            </span>
          </Button>
          <PayAndDeal
            award={{ type: "award_pots", winners }}
            busy={preview.loading}
            disabledReason={!preview.value?.complete && `First tap who wins: ${what}.`}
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
