import { useState } from "react";
import { Button, Dialog, formatChips } from "../../ui";
import type { Closable } from "../dialogs";
import { ChipsField, Problem, useSubmit } from "../forms";
import { money, nameAt, purchaseName, type Seat, useNight } from "../night";

/** The host grants chips; anyone else asks the host for them. */
export function BuyDialog({ seat, onClose }: Closable & { seat: Seat }) {
  const { view, inHand } = useNight();
  // What was on offer when the dialog opened: an add-on must not turn into a re-entry.
  const [{ kind, name }] = useState({ kind: seat.on_offer ?? "rebuy", name: purchaseName(seat) });
  const addOn = kind === "add_on" ? view.tournament : null;
  const size = addOn?.add_on_chips ?? view.buy_in_chips;
  const price = money(addOn?.add_on_price ?? view.buy_in_price, view.currency);
  const [chips, setChips] = useState<number | null>(size);
  const { submit, busy, error, setError } = useSubmit(onClose);

  function buy() {
    if (chips === null) return setError("Enter how many chips.");
    submit({ type: view.may_manage ? "rebuy" : "request_chips", seat: seat.seat, kind, chips });
  }

  const terms = `${price} buys ${formatChips(size)} chips.`;
  const action = (
    <Button type="submit" variant="primary" autoFocus busy={busy}>
      {view.may_manage ? "Add the chips" : "Ask the host"}
    </Button>
  );
  return (
    <Dialog
      size="small"
      title={`${name} for ${nameAt(view, seat.seat)}`}
      onClose={onClose}
      onSubmit={buy}
      actions={action}
    >
      {kind === "rebuy" ? (
        <ChipsField label="Chips" hint={terms} min={1} value={chips} onChange={setChips} />
      ) : (
        <p>{terms}</p>
      )}
      {inHand && <p>They come into play with the next hand.</p>}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
