import { Button, Menu } from "../../ui";
import { nameAt, showOnTable, useNight } from "../night";
import "./several.css";

/** The host can post any that the house allows, and a player their own when it is next. */
function Straddles() {
  const { view, send } = useNight();
  const posted = view.next_hand?.straddles ?? 0;
  const offers = (view.next_hand?.straddle_offers ?? [])
    .map(({ seat, chips }, before) => ({
      seat,
      before,
      amount: showOnTable(view, chips),
      checked: before < posted,
      onSelect: () => send({ type: "plan_hand", straddles: before < posted ? before : before + 1 }),
    }))
    .filter(({ seat, before }) => view.may_manage || (seat === view.my_seat && before <= posted));
  const [first, second] = offers;
  if (!first) return null;
  if (!second) {
    return (
      <Button
        variant={first.checked ? "primary" : "secondary"}
        aria-pressed={first.checked}
        onClick={first.onSelect}
      >
        Straddle {first.amount}
      </Button>
    );
  }
  return (
    <Menu
      showLabel
      label="Straddles"
      variant={posted ? "primary" : "secondary"}
      items={offers.map(({ seat, amount, checked, onSelect }) => ({
        label: `${nameAt(view, seat)} straddles ${amount}`,
        checked,
        onSelect,
      }))}
    />
  );
}

/** Whatever the host has switched on and the next hand's game allows. Each tap is a switch. */
export function NextHandExtras() {
  const { view, send } = useNight();
  const next = view.next_hand;
  if (!next) return null;
  const { bomb_pot, bomb_pot_offer, double_board } = next;
  const on = (pressed: boolean) =>
    ({ "aria-pressed": pressed, variant: pressed ? "primary" : "secondary" }) as const;
  return (
    <div className="poker-several">
      <Straddles />
      {(bomb_pot > 0 || bomb_pot_offer > 0) && (
        <Button
          {...on(bomb_pot > 0)}
          onClick={() => send({ type: "plan_hand", bomb_pot: bomb_pot ? 0 : bomb_pot_offer })}
        >
          Bomb pot
        </Button>
      )}
      {(double_board || next.double_board_offer) && (
        <Button
          {...on(double_board)}
          onClick={() => send({ type: "plan_hand", double_board: !double_board })}
        >
          Double board
        </Button>
      )}
    </div>
  );
}
