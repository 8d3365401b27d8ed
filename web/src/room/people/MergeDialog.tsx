import { useState } from "react";
import { reasonOf } from "../../net/http";
import { useRoom } from "../../net/room";
import { Button, Dialog, Refused, SelectField } from "../../ui";
import { type KnownPlayer, PRESENCE, recall } from "./known";

interface Props {
  one: KnownPlayer;
  everyone: KnownPlayer[];
  onClose: () => void;
}

const NOBODY = 0;

function option({ player, label, presence }: KnownPlayer) {
  return { value: player, label: `${label} · ${PRESENCE[presence].toLowerCase()}` };
}

export function MergeDialog({ one, everyone, onClose }: Props) {
  const room = useRoom();
  const others = everyone.filter(({ player }) => player !== one.player);
  const [otherId, setOtherId] = useState(
    others.find(({ name }) => name === one.name)?.player ?? NOBODY,
  );
  const [keptId, setKeptId] = useState<number>();
  const [state, setState] = useState<{ busy?: boolean; error?: string | null }>({});
  const other = others.find(({ player }) => player === otherId);
  const pair = other ? [one, other] : [];
  const twoDevices = other && one.member !== null && other.member !== null;
  // Of two phones, the one that joined later is the likelier to be in their hand.
  const usual = twoDevices && (other.member ?? 0) < (one.member ?? 0) ? one : other;
  const kept = pair.find(({ player }) => player === keptId) ?? usual;

  async function merge() {
    const gone = pair.find((each) => each !== kept);
    if (!kept || !gone) return setState({ error: "Choose the other person." });
    if (state.busy) return;
    setState({ busy: true });
    const error = await Promise.all(pair.map((each) => recall(room, each))).then(
      () => room.attempt({ type: "merge_players", player: gone.player, into: kept.player }),
      reasonOf,
    );
    if (error) setState({ error });
    else onClose();
  }

  const action = (
    <Button type="submit" variant="primary" busy={state.busy}>
      Merge
    </Button>
  );
  return (
    <Dialog
      title={`Merge ${one.label}`}
      {...{ onClose }}
      onSubmit={merge}
      actions={action}
      unsaved={false}
    >
      <SelectField
        label="Is the same person as"
        value={otherId}
        options={[{ value: NOBODY, label: "Choose someone" }, ...others.map(option)]}
        onChange={setOtherId}
      />
      {kept && (
        <SelectField
          label={twoDevices ? "Keep the name and device of" : "Keep the name of"}
          value={kept.player}
          options={pair.map(option)}
          onChange={setKeptId}
        />
      )}
      <p className="muted">
        Their chips and results are added together, in one seat. A second buy-in that was never
        played is cancelled. You can take the merge back from their menu.
      </p>
      {state.error && <Refused reason={state.error} />}
    </Dialog>
  );
}
