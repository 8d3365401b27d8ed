import { Armchair, Copy, DoorOpen } from "lucide-react";
import { DrinkIcon } from "../../casinos";
import { useRoom } from "../../net/room";
import { CountUp, classes, formatMoney, Menu } from "../../ui";
import { useTable } from "../context";
import { TIPSINESS, useTipsiness } from "../drinks/tipsy";
import { handAt, ownSpots, ownTurn, playerOf } from "../selectors";

/** What can be done with the chosen box, for a player who has several. */
export function SeatMenu({ seat }: { seat: number }) {
  const { view, layout, leave } = useTable();
  const { send } = useRoom<"blackjack">();
  const seats = view.me?.seats ?? [];
  const amount = view.boxes.find((box) => box.seat === seat)?.bet ?? 0;
  const betEverywhere = () => {
    for (const other of seats) if (other !== seat) send({ type: "bet", seat: other, amount });
  };
  if (seats.length < 2) return null;
  return (
    <Menu
      label={`Seat ${seat}`}
      showLabel={layout === "wide"}
      variant="ghost"
      icon={Armchair}
      items={[
        {
          label: `Bet ${formatMoney(amount)} on all my seats`,
          icon: Copy,
          onSelect: betEverywhere,
        },
        { label: `Leave seat ${seat}`, icon: DoorOpen, onSelect: () => leave(seat) },
      ]}
    />
  );
}

/** The stake of the hand in play, or between rounds the bet on the chosen box. */
export function BetLine({ seat }: { seat: number }) {
  const { view, focus, layout } = useTable();
  const betting = view.phase === "betting";
  const own = ownSpots(view);
  const at = ownTurn(view) ?? (own.some((spot) => spot.seat === focus?.seat) ? focus : undefined);
  const hand = betting ? undefined : at ? handAt(view, at) : own[0]?.hands[0];
  const amount = hand?.stake ?? view.boxes.find((box) => box.seat === seat)?.bet ?? 0;
  return (
    <div className="bj-bet-line">
      <p>
        <b>Bet:</b> {formatMoney(amount, { symbol: "" })}
      </p>
      {betting && layout === "wide" && <SeatMenu seat={seat} />}
    </div>
  );
}

export function Purse() {
  const { view, casino, layout } = useTable();
  const { me } = view;
  const tips = playerOf(view, me?.player)?.tips ?? 0;
  const drink = casino?.menu.find(({ id }) => id === me?.service.drink);
  const tipsiness = useTipsiness(me);
  return (
    <div className="bj-purse">
      <div className="bj-purse-notes">
        <p className="bj-tab" title={drink?.name}>
          {drink && <DrinkIcon glass={drink.glass} size={18} />}
          {tipsiness > 0 && (
            <span className={classes(layout !== "wide" && "sr-only")}>{TIPSINESS[tipsiness]}</span>
          )}
          {tips > 0 && <span>Tips: {formatMoney(tips)}</span>}
        </p>
        {!!me?.seats.length && (
          <p className="bj-total-bet">Total bet: {formatMoney(me.total_bet)}</p>
        )}
      </div>
      <p className="bj-bankroll" data-long={view.bankroll >= 1_000_000 || undefined}>
        Bankroll: <CountUp value={view.bankroll} format={formatMoney} step={100} />
      </p>
    </div>
  );
}
