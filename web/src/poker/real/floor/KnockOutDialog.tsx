import { useState } from "react";
import { Button, Dialog, Switch } from "../../../ui";
import { useGameClub } from "../../club/useGameClub";
import type { Closable } from "../../dialogs";
import { Problem, useSubmit } from "../../forms";
import { money } from "../../night";
import { type Player, seatedAt, useRealNight } from "../players";
import { Picker } from "../Row";

export const toggled = (chosen: number[], player: number): number[] =>
  chosen.includes(player) ? chosen.filter((each) => each !== player) : [...chosen, player];

/** The second of a knock-out's two taps: a yes or, for a bounty or a league's points, who did it. */
export function KnockOutDialog({ player, onClose }: Closable & { player: Player }) {
  const { view, playing } = useRealNight();
  // As they were at the first tap, since another host may enter the same knock-out meanwhile.
  const [{ entries, table }] = useState(player);
  const [split, setSplit] = useState<number[] | null>(null);
  const [anyTable, setAnyTable] = useState(false);
  const { submit, busy, error } = useSubmit(onClose);
  const knockOut = (by: number[]) =>
    submit({ type: "knock_out", player: player.player, entry: entries, by });
  const bounty = view.tournament?.bounty;
  const club = useGameClub();
  const [sayingWho, setSayingWho] = useState(false);

  // Which question to ask is not known yet.
  if (!bounty && club === undefined) return null;
  if (!bounty && !club?.scores_knock_outs && !sayingWho) {
    const actions = (
      <>
        <Button onClick={onClose}>Cancel</Button>
        {club && <Button onClick={() => setSayingWho(true)}>Say who by</Button>}
        <Button autoFocus variant="danger" busy={busy} onClick={() => knockOut([])}>
          Knock out
        </Button>
      </>
    );
    return (
      <Dialog size="small" title={`Is ${player.name} out?`} {...{ actions, onClose }}>
        <p>If it is a slip, tap their name afterwards to take it back.</p>
        <Problem>{error}</Problem>
      </Dialog>
    );
  }

  const others = playing.filter((each) => each.player !== player.player);
  const near = seatedAt(others, table);
  const actions = (
    <>
      {!anyTable && near.length < others.length && (
        <Button onClick={() => setAnyTable(true)}>Another table</Button>
      )}
      {split ? (
        <Button
          key="split"
          variant="primary"
          busy={busy}
          disabledReason={split.length === 0 && "Tap those who share it."}
          onClick={() => knockOut(split)}
        >
          Knock out
        </Button>
      ) : (
        <Button busy={busy} onClick={() => knockOut([])}>
          Out, say who later
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={`Who knocked ${player.name} out?`} {...{ actions, onClose }}>
      <Picker
        players={anyTable ? others : near}
        chosen={split ?? undefined}
        busy={busy}
        onPick={(winner) => (split ? setSplit(toggled(split, winner)) : knockOut([winner]))}
      />
      <Switch
        label={bounty ? `Split the ${money(bounty, view.currency)} bounty` : "Several share it"}
        checked={split !== null}
        onChange={(on) => setSplit(on ? [] : null)}
      />
      <Problem>{error}</Problem>
    </Dialog>
  );
}
