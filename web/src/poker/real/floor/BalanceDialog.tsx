import { useEffect, useState } from "react";
import { Button, Dialog } from "../../../ui";
import type { Closable } from "../../dialogs";
import { Problem, useSubmit } from "../../forms";
import { seatedAt, useRealNight } from "../players";
import { Picker } from "../Row";

/** Only the people at the tables know where the blinds are, so this asks. */
export function BalanceDialog({ onClose }: Closable) {
  const { real, playing, find } = useRealNight();
  const [chosen, setChosen] = useState<number | null>(null);
  const { submit, busy, error } = useSubmit(onClose);
  const needed = real.floor?.needed;
  useEffect(() => {
    if (!needed) onClose();
  });
  if (!needed) return null;

  const { from_table: from, to_table: to, free_seats } = needed;
  const mover = find(chosen)?.table === from ? find(chosen) : undefined;
  const move = (player?: number, big_blind?: number) =>
    submit({ type: "balance_tables", player, big_blind });
  function pick(player: number) {
    if (mover) move(mover.player, player);
    else if (free_seats > 1) setChosen(player);
    else move(player);
  }
  const actions = (
    <>
      {mover && <Button onClick={() => setChosen(null)}>Back</Button>}
      <Button busy={busy} onClick={() => move(mover?.player)}>
        {mover ? "Draw the seat by lot" : "Draw someone by lot"}
      </Button>
    </>
  );
  const title = mover
    ? `Who has the big blind at table ${to}?`
    : `Who is due the big blind at table ${from}?`;
  return (
    <Dialog {...{ title, actions, onClose }}>
      <p>
        {mover
          ? `${mover.name} takes the free seat that the big blind reaches soonest.`
          : `That player moves to table ${to}.`}
      </p>
      <Picker players={seatedAt(playing, mover ? to : from)} busy={busy} onPick={pick} />
      <Problem>{error}</Problem>
    </Dialog>
  );
}
