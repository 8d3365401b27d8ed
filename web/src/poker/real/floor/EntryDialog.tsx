import { Button, Dialog } from "../../../ui";
import type { Closable } from "../../dialogs";
import { Problem, useSubmit } from "../../forms";
import { money, type NightView, sayChips } from "../../night";
import { ENTRY_NAMES, type Player, useRealNight } from "../players";

/** "$20 for 10,000 chips, plus a $5 bounty". */
export function termsOf(view: NightView, kind: Player["offers"][number]): string {
  const { tournament, currency } = view;
  const sold = (price: number, chips: number) =>
    `${money(price, currency)} for ${sayChips(view, chips)}`;
  if (tournament && (kind === "rebuy" || kind === "add_on")) {
    return sold(tournament[`${kind}_price`], tournament[`${kind}_chips`]);
  }
  const bounty = tournament?.bounty ? `, plus a ${money(tournament.bounty, currency)} bounty` : "";
  return sold(view.buy_in_price, view.buy_in_chips) + bounty;
}

/** An entry, a rebuy, a re-entry or an add-on. A host can sell one whose time has passed. */
export function EntryDialog({ player, onClose }: Closable & { player: Player }) {
  const { view, real, host } = useRealNight();
  const { submit, busy, error } = useSubmit(onClose);
  const title = host ? `Chips for ${player.name}` : "Buy chips";
  return (
    <Dialog size="small" {...{ title, onClose }}>
      <div className="real-ways">
        {player.offers.map((kind) => {
          const closed = real.closed[kind];
          const anyway = host && Boolean(closed);
          return (
            <Button
              key={`${kind} ${anyway}`}
              className="real-way"
              variant={closed ? "secondary" : "primary"}
              busy={busy}
              disabledReason={!host && closed}
              onClick={() => submit({ type: "buy_chips", player: player.player, kind, anyway })}
            >
              {ENTRY_NAMES[kind]}
              {anyway && " anyway"}{" "}
              <small>
                {termsOf(view, kind)}. {closed}
              </small>
            </Button>
          );
        })}
      </div>
      {player.offers.length === 0 && <p>There is nothing more to buy.</p>}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
