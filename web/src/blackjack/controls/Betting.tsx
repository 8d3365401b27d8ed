import { Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import { useRoom } from "../../net/room";
import {
  AmountField,
  Button,
  CHIP_FACES,
  Chip,
  formatMoney,
  IconButton,
  toast,
  useShortcuts,
} from "../../ui";
import { useTable } from "../context";
import { playerOf } from "../selectors";
import { seedFor } from "../shoe/records";
import type { Me } from "../types";
import { SeatMenu } from "./Money";
import { QuickBets } from "./QuickBets";
import { useWayOn } from "./useWayOn";

const CHIPS = CHIP_FACES.map((n) => n * 100);
const CHIPS_SHOWN = 5;

function chipsAt(minBet: number): number[] {
  const first = CHIPS.findIndex((chip) => chip * 10 >= minBet);
  return CHIPS.slice(Math.min(first, CHIPS.length - CHIPS_SHOWN)).slice(0, CHIPS_SHOWN);
}

export function Betting({ me, seat }: { me: Me; seat: number }) {
  const { view, layout, decide } = useTable();
  const { code, send, view: latest } = useRoom<"blackjack">();
  const newGame = useRef<HTMLButtonElement>(null);
  const unanswered = useRef(0);
  /** What the field says while that differs from the box. Null is no valid bet. */
  const [typed, setTyped] = useState<number | null>();
  const { min_bet, max_bet } = view.settings;
  const box = view.boxes.find((each) => each.seat === seat);
  const bet = box?.bet ?? min_bet;
  const wayOn = useWayOn(me);

  async function place(amount: number) {
    setTyped(amount);
    // The box does not yet show a bet that is on its way.
    if (amount !== bet || unanswered.current > 0) {
      unanswered.current++;
      await send({ type: "bet", seat, amount });
      unanswered.current--;
    }
    if (unanswered.current === 0) setTyped((now) => (now === amount ? undefined : now));
  }

  function add(chip: number) {
    const before = typed ?? bet;
    if (before < me.highest_bet) return place(Math.min(before + chip, me.highest_bet));
    const limit =
      me.highest_bet === max_bet ? "the table's maximum" : "all that your bankroll covers";
    toast(`${formatMoney(me.highest_bet)} is ${limit}.`);
  }

  const ready = playerOf(view, me.player)?.ready;
  const obstacle =
    view.why_not_deal ??
    (typed === null
      ? `Type a bet from ${formatMoney(min_bet)} to ${formatMoney(me.highest_bet)}.`
      : ready && "You are ready. The others are betting.");
  const deal = () => decide({ type: "deal", seed: seedFor(code, latest.shoe) });
  useShortcuts({ Enter: obstacle ? () => toast(obstacle) : deal });

  // A phone held upright has room for these only beside the chips.
  const besideChips = layout === "upright" || layout === "short";
  // They wait for a first hand, so that a newcomer's screen is plain.
  const quickBets = !wayOn && me.tally.rounds > 0 && (
    <QuickBets
      bet={typed ?? bet}
      last={box?.last_bet ?? null}
      spelt={layout === "wide"}
      onDouble={() => add(typed ?? bet)}
      onRepeat={(last) => place(Math.max(min_bet, Math.min(last, me.highest_bet)))}
    />
  );

  return (
    <>
      <div className="bj-betting">
        {wayOn ?? (
          <fieldset className="bj-chips" aria-label="Chips">
            {chipsAt(min_bet).map((chip) => (
              <button
                key={chip}
                type="button"
                aria-label={`Add ${formatMoney(chip)}`}
                onClick={() => add(chip)}
              >
                <Chip amount={chip} unit="cents" />
              </button>
            ))}
            <IconButton
              icon={Undo2}
              label={`Back to ${formatMoney(min_bet)}`}
              onClick={() => place(min_bet)}
            />
            {besideChips && quickBets}
          </fieldset>
        )}
        {view.bankroll >= min_bet && (
          <AmountField
            label="Your bet"
            hideLabel
            className="bj-bet-field"
            unit="cents"
            wholeDollars
            min={min_bet}
            max={Math.max(me.highest_bet, bet)}
            value={typed === undefined ? bet : typed}
            onChange={setTyped}
            onBlur={() => typed && place(typed)}
            onKeyDown={({ key }) => key === "Escape" && setTyped(undefined)}
            // On release, or the same press would go on to deal.
            onKeyUp={({ key }) => key === "Enter" && typed !== null && newGame.current?.focus()}
          />
        )}
        {layout !== "wide" && <SeatMenu seat={seat} />}
        <Button
          ref={newGame}
          variant="sky"
          size="large"
          className="bj-new-game"
          shortcut="Enter"
          disabledReason={obstacle}
          onClick={deal}
        >
          New Game
        </Button>
      </div>
      {!besideChips && quickBets}
    </>
  );
}
