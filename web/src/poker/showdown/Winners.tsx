import type { Schema } from "../../net/types";
import { Button } from "../../ui";
import { type NightView, nameAt, showOnTable, useNight } from "../night";
import type { Payout } from "./usePayout";

const FEW_POTS = 4;
const NAMES_IN_A_ROW = 3;

interface Props {
  payout: Payout;
  /** The boards and halves have the row above. */
  oneRow: boolean;
}

const shareText = (view: NightView, { chips, odd_chip }: Schema<"PotShare">, short: boolean) =>
  `${showOnTable(view, chips)}${odd_chip && !view.in_money && !short ? " (odd chip)" : ""}`;

function NoLow({ payout }: Pick<Props, "payout">) {
  const { parts, waiting, asked } = payout;
  if (parts[0]?.half !== "low") return null;
  const part = parts[asked ?? 0];
  const said = !!part && part.winners.length === 0 && !waiting.includes(part);
  return (
    <Button
      className="poker-no-low"
      variant={said ? "primary" : "secondary"}
      aria-pressed={said}
      onClick={() => payout.toggleSeat(null)}
    >
      <span>No low</span>
    </Button>
  );
}

/** One pot and a few players: their names, under the thumb. */
function Candidates({ pot, payout, oneRow }: Props & { pot: Schema<"Pot"> }) {
  const { view } = useNight();
  return (
    <fieldset
      className="poker-candidates"
      data-one-row={(!oneRow && pot.seats.length <= NAMES_IN_A_ROW) || undefined}
      data-pairs={(!oneRow && pot.seats.length === NAMES_IN_A_ROW + 1) || undefined}
      data-beneath={oneRow || undefined}
      aria-label={`${pot.label}: ${showOnTable(view, pot.amount)}`}
    >
      {pot.seats.map((seat) => {
        const picked = payout.isPicked(seat);
        const share = payout.parts[0]?.shares.find((each) => each.seat === seat);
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
            {picked && share && <small>{shareText(view, share, oneRow)}</small>}
          </Button>
        );
      })}
      <NoLow payout={payout} />
    </fieldset>
  );
}

/** Which pots fit in one row: the latest of those that have been asked about. */
function potsInOneRow({ parts, waiting }: Payout): number[] {
  const next = parts.findIndex((part) => waiting.includes(part));
  const asked = parts.flatMap(({ follows }, pot) =>
    !follows && (next < 0 || pot <= next) ? [pot] : [],
  );
  return asked.slice(-NAMES_IN_A_ROW);
}

/** Every pot at once, and the winners are tapped on the table, so that nothing has to scroll. */
function Pots({ payout, oneRow }: Props) {
  const { view } = useNight();
  const shown = oneRow ? potsInOneRow(payout) : view.pots.map((_, pot) => pot);
  const many = shown.length > FEW_POTS;
  const Frame = view.may_award ? Button : "p";
  return (
    <div className="poker-pots" data-many={many || undefined} data-beneath={oneRow || undefined}>
      {view.pots.map(({ label, amount }, pot) => {
        if (!shown.includes(pot)) return null;
        const part = payout.parts[pot];
        const asked = view.may_award && payout.asked === pot;
        const winners = part?.winners.map((seat) => nameAt(view, seat)).join(", ");
        const aiming = view.may_award && {
          "aria-pressed": asked,
          disabledReason: part?.follows && "There is no choice in this pot.",
          onClick: () => payout.aimAt({ contest: payout.contest, pot }),
        };
        const prompt = winners ? "Tap who shares it" : "Tap the winner’s seat";
        const brief = many || (oneRow && shown.length > 1);
        const chips = part?.amount ?? amount;
        return (
          <Frame key={label} {...aiming}>
            <span className="poker-pot-name">
              {many && <i aria-hidden data-short={pot ? `Side ${pot}` : "Main"} />}
              <span className="poker-pot-label">{chips > 0 ? `${label}:` : label}</span>{" "}
              {chips > 0 && <span className="amount">{showOnTable(view, chips)}</span>}
            </span>{" "}
            <small>{asked ? brief ? "Who?" : prompt : <bdi>{winners}</bdi>}</small>
          </Frame>
        );
      })}
      <NoLow payout={payout} />
    </div>
  );
}

/** Where the winners of the pot, or of the open board or half, are chosen. */
export function Winners(props: Props) {
  const { view } = useNight();
  const [pot, side] = view.pots;
  const room = props.oneRow ? NAMES_IN_A_ROW + 1 : 2 * NAMES_IN_A_ROW;
  const byName = view.may_award && pot && !side && pot.seats.length <= room;
  return byName ? <Candidates pot={pot} {...props} /> : <Pots {...props} />;
}
