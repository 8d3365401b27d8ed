import { Armchair, Copy, DoorOpen } from "lucide-react";
import { DrinkIcon } from "../../casinos";
import { useRoom } from "../../net/room";
import { CountUp, formatMoney, Menu } from "../../ui";
import { useTable } from "../context";
import { TIPSINESS } from "../drinks/tipsy";
import { handAt, ownSpots, ownTurn, playerOf } from "../selectors";

/** The stake of the hand in play, or between rounds the bet on the chosen box. */
export function BetLine({ seat }: { seat: number }) {
  const { view, focus, layout, leave } = useTable();
  const { send } = useRoom<"blackjack">();
  const seats = view.me?.seats ?? [];
  const betting = view.phase === "betting";
  const own = ownSpots(view);
  const at = ownTurn(view) ?? (own.some((spot) => spot.seat === focus?.seat) ? focus : undefined);
  const hand = betting ? undefined : at ? handAt(view, at) : own[0]?.hands[0];
  const amount = hand?.stake ?? view.boxes.find((box) => box.seat === seat)?.bet ?? 0;
  const betEverywhere = () => {
    for (const other of seats) if (other !== seat) send({ type: "bet", seat: other, amount });
  };
  return (
    <div className="bj-bet-line">
      <p>
        <b>Bet:</b> {formatMoney(amount, { symbol: "" })}
      </p>
      {betting && seats.length > 1 && (
        <Menu
          label={`Seat ${seat}`}
          showLabel={layout === "wide"}
          variant="ghost"
          icon={Armchair}
          items={[
            {
              label: `Bet ${formatMoney(amount)} on all my boxes`,
              icon: Copy,
              onSelect: betEverywhere,
            },
            { label: `Leave seat ${seat}`, icon: DoorOpen, onSelect: () => leave(seat) },
          ]}
        />
      )}
    </div>
  );
}

export function Purse() {
  const { view, casino } = useTable();
  const { me } = view;
  const tips = playerOf(view, me?.player)?.tips ?? 0;
  const drink = casino?.menu.find(({ id }) => id === me?.service.drink);
  const tipsiness = me?.service.tipsiness ?? 0;
  return (
    <div className="bj-purse">
      <div className="bj-purse-notes">
        {(drink || tipsiness > 0) && (
          <p title={drink?.name}>
            {drink && <DrinkIcon glass={drink.glass} size={18} />}
            {tipsiness > 0 && <span className="bj-mood">{TIPSINESS[tipsiness]}</span>}
          </p>
        )}
        {tips > 0 && <p>Tips: {formatMoney(tips)}</p>}
        {!!me?.seats.length && <p>Total bet: {formatMoney(me.total_bet)}</p>}
      </div>
      <p className="bj-bankroll" data-long={view.bankroll >= 1_000_000 || undefined}>
        Bankroll: <CountUp value={view.bankroll} format={formatMoney} step={100} />
      </p>
    </div>
  );
}
