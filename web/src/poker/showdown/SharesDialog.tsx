import { Dialog } from "../../ui";
import type { Closable } from "../dialogs";
import { showChips, useNight } from "../night";
import { type Part, partName } from "./parts";
import type { Payout } from "./usePayout";

/** What each winner would be paid, part by part. */
export function SharesDialog({ payout, onClose }: Closable & { payout: Payout }) {
  const { view } = useNight();
  const { pots: parts = [], totals = [] } = payout.preview.value ?? {};
  const named = (part: Part) => partName(part, view.pots.length > 1);
  const [next] = payout.waiting;
  return (
    <Dialog title="Each share" onClose={onClose}>
      <ul className="poker-list poker-shares">
        {totals.map(({ seat, name, chips }) => (
          <li key={seat}>
            <h3>
              <bdi>{name}</bdi> <span className="amount">{showChips(view, chips)}</span>
            </h3>
            {parts.map((part) => {
              const share = part.shares.find((each) => each.seat === seat);
              if (!share) return null;
              const ways = part.shares.length;
              return (
                <p key={named(part)}>
                  <span>
                    {named(part)}
                    {ways > 1 && `: ${showChips(view, part.amount)} split ${ways} ways`}
                    {share.odd_chip && !view.in_money && ", with an odd chip"}
                  </span>{" "}
                  <span className="amount">{showChips(view, share.chips)}</span>
                </p>
              );
            })}
          </li>
        ))}
      </ul>
      <p className="field-hint">
        {next && `Still to choose: ${named(next).toLowerCase()}. `}
        Each pot is divided among the boards, then into high and low, then among ties. An odd chip
        goes to the earlier board, to the high, and to the first seat after the button.
      </p>
    </Dialog>
  );
}
