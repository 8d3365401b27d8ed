import { useState } from "react";
import { useOpenDialog } from "../dialogs";
import { type Player, useRealNight } from "./players";
import { Group, Row, RowButton } from "./Row";

function BuyIn({ player }: { player: Player }) {
  const { real, send } = useRealNight();
  const open = useOpenDialog();
  const [busy, setBusy] = useState(false);
  async function buy() {
    if (real.closed.buy_in) return open({ kind: "real", sheet: "buy", player: player.player });
    setBusy(true);
    await send({ type: "buy_chips", player: player.player });
    setBusy(false);
  }
  return (
    <RowButton player={player} busy={busy} onClick={buy}>
      Buy in
    </RowButton>
  );
}

/** For a host: those who played before, each one tap from the usual buy-in. */
export function NotIn({ players }: { players: Player[] }) {
  const { real, host } = useRealNight();
  if (!host) return null;
  const asking = new Set(real.requests.map(({ player }) => player));
  return (
    <Group wide title="Not in yet">
      {players
        .filter(({ status }) => status === "not_in")
        .map((each) =>
          asking.has(each.player) ? (
            <Row key={each.player} player={each} note="Asking to buy in" />
          ) : (
            <Row key={each.player} player={each}>
              <BuyIn player={each} />
            </Row>
          ),
        )}
    </Group>
  );
}
