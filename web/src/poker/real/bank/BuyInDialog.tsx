import { useState } from "react";
import { Button, Dialog } from "../../../ui";
import type { Closable } from "../../dialogs";
import { ChipsField, Problem, useSubmit } from "../../forms";
import { money, sayChips, showChips, useNight } from "../../night";
import type { Player } from "../players";

/** In buy-ins. */
const USUAL_SIZES = [0.5, 1, 2];

/** In a cash game. A usual amount takes one tap, and any other is typed. */
export function BuyInDialog({ player, onClose }: Closable & { player: Player }) {
  const { view } = useNight();
  const [typed, setTyped] = useState<number | null>(null);
  const { submit, busy, error, setError } = useSubmit(onClose);
  const buy = (chips: number) => submit({ type: "buy_chips", player: player.player, chips });
  const usual = view.buy_in_chips;
  const what = player.status === "playing" ? "Rebuy" : "Buy-in";
  const action = (
    <Button type="submit" busy={busy}>
      {view.may_manage ? "Enter" : "Ask for"} {typed ? sayChips(view, typed) : "another amount"}
    </Button>
  );
  return (
    <Dialog
      size="small"
      title={view.may_manage ? `${what} for ${player.name}` : `Ask for a ${what.toLowerCase()}`}
      onSubmit={() => (typed ? buy(typed) : setError("Tap an amount, or type one."))}
      actions={action}
      onClose={onClose}
    >
      <div className="real-amounts">
        {USUAL_SIZES.map((size) => size * usual)
          .filter(Number.isInteger)
          .map((chips) => (
            <Button
              key={chips}
              size="large"
              variant={chips === usual ? "primary" : "secondary"}
              busy={busy}
              onClick={() => buy(chips)}
            >
              {showChips(view, chips)}
            </Button>
          ))}
      </div>
      <ChipsField
        label="Another amount"
        hint={
          !view.in_money &&
          `${money(view.buy_in_price, view.currency)} buys ${sayChips(view, usual)}.`
        }
        min={1}
        value={typed}
        onChange={setTyped}
      />
      <Problem>{error}</Problem>
    </Dialog>
  );
}
