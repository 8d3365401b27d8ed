import { useState } from "react";
import { useRoom } from "../../net/room";
import { useAttempt } from "../../net/useSubmission";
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
  const { run, busy, error, setError } = useAttempt();
  const other = others.find(({ player }) => player === otherId);
  const pair = other ? [one, other] : [];
  const twoDevices = other && one.member !== null && other.member !== null;
  // Of two phones, the one that joined later is the likelier to be in their hand.
  const usual = twoDevices && (other.member ?? 0) < (one.member ?? 0) ? one : other;
  const kept = pair.find(({ player }) => player === keptId) ?? usual;

  function merge() {
    const gone = pair.find((each) => each !== kept);
    if (!kept || !gone) return setError("Choose the other person.");
    run(async () => {
      await Promise.all(pair.map((each) => recall(room, each)));
      return room.attempt({ type: "merge_players", player: gone.player, into: kept.player });
    }, onClose);
  }

  const action = (
    <Button type="submit" variant="primary" busy={busy}>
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
      {error && <Refused reason={error} />}
    </Dialog>
  );
}
