import { useState } from "react";
import { Button, Dialog, formatChips, Segmented } from "../../ui";
import type { Closable } from "../dialogs";
import { ChipsField, Problem, useSubmit } from "../forms";
import {
  entryPrice,
  money,
  type NightView,
  nameAt,
  PURCHASES,
  type Purchase,
  purchaseName,
  type Seat,
  useNight,
} from "../night";

function usualOrder(view: NightView, kind: Purchase): { size: number; price: number } {
  const { tournament } = view;
  if (!tournament || kind === "re_entry") {
    return { size: view.buy_in_chips, price: entryPrice(view) };
  }
  return { size: tournament[`${kind}_chips`], price: tournament[`${kind}_price`] };
}

/** The host grants chips; anyone else asks the host for them. */
export function BuyDialog({ seat, onClose }: Closable & { seat: Seat }) {
  const { view, inHand } = useNight();
  // What was on offer when the dialog opened: an add-on must not turn into a re-entry.
  const [{ offers, name }] = useState({ offers: seat.offers, name: purchaseName(seat) });
  const [kind, setKind] = useState(offers[0] ?? "rebuy");
  const { size, price } = usualOrder(view, kind);
  const [typed, setTyped] = useState<number | null>(size);
  const { submit, busy, error, setError } = useSubmit(onClose);

  function buy() {
    const chips = view.tournament ? size : typed;
    if (chips === null)
      return setError(view.in_money ? "Enter how much." : "Enter how many chips.");
    submit({ type: view.may_manage ? "rebuy" : "request_chips", seat: seat.seat, kind, chips });
  }

  const terms = `${money(price, view.currency)} buys ${formatChips(size)} chips.`;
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
      {offers.length > 1 && (
        <Segmented
          label="What to buy"
          hideLabel
          value={kind}
          options={offers.map((value) => ({ value, label: PURCHASES[value] }))}
          onChange={setKind}
        />
      )}
      {view.tournament ? (
        <p>{terms}</p>
      ) : (
        <ChipsField
          label={view.in_money ? "Amount" : "Chips"}
          hint={!view.in_money && terms}
          min={1}
          value={typed}
          onChange={setTyped}
        />
      )}
      {inHand && <p>They come into play with the next hand.</p>}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
