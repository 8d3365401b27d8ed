import { useState } from "react";
import type { Schema } from "../../../net/types";
import { useAttempt } from "../../../net/useSubmission";
import { Answered, Button, Dialog, SelectField } from "../../../ui";
import type { Closable } from "../../dialogs";
import { ChipsField, Problem } from "../../forms";
import { type NightCommand, ordinal } from "../../night";
import { finishers, type Player, placeOf, useBook, useRealNight } from "../players";
import { Picker } from "../Row";
import { toggled } from "./KnockOutDialog";

type KnockOut = Schema<"BookKnockOut">;
type Props = Closable & { player: Player };

const NOBODY = -1;

function Form({ player, record, all, onClose }: Props & { record: KnockOut; all: KnockOut[] }) {
  const { view, players, playing, find, attempt } = useRealNight();
  const out = finishers(view, players);
  const [before] = useState({
    place: placeOf(view, player),
    partner: record.same_hand[0] ?? NOBODY,
  });
  const [place, setPlace] = useState(before.place ?? 0);
  const [partner, setPartner] = useState(before.partner);
  const [by, setBy] = useState(record.by);
  const [typed, setTyped] = useState<Record<number, number | null>>({});
  const { run, busy, error, setError } = useAttempt();
  const inHand = all.filter(
    (each) => each === record || each.player === partner || each.same_hand.includes(partner),
  );
  const stackOf = ({ player: id, stack }: KnockOut) => (id in typed ? typed[id] : stack) || null;

  function changes(): NightCommand[] {
    const own = { type: "correct_knock_out", player: player.player, by } as const;
    if (partner === NOBODY) {
      const moved = place !== before.place || partner !== before.partner;
      return [{ ...own, place: moved ? place : null }];
    }
    const restacked = inHand.filter((each) => each !== record && each.player in typed);
    return [
      { ...own, same_hand_as: partner, stack: stackOf(record) ?? 0 },
      ...restacked.map((each) => ({
        type: own.type,
        player: each.player,
        stack: stackOf(each) ?? 0,
      })),
    ];
  }

  function save() {
    const known = inHand.filter(stackOf).length;
    if (partner !== NOBODY && known > 0 && known < inHand.length) {
      return setError("Enter the stack of each of them, or of none.");
    }
    run(async () => {
      for (const command of changes()) {
        const refusal = await attempt(command);
        if (refusal) return refusal;
      }
      return null;
    }, onClose);
  }

  const action = (
    <>
      <Problem>{error}</Problem>
      <Button type="submit" variant="primary" busy={busy}>
        Save
      </Button>
    </>
  );
  const rivals = players.filter(
    (each) => each.player !== player.player && each.status !== "not_in",
  );
  return (
    <Dialog title={`${player.name}'s knock-out`} onSubmit={save} actions={action} onClose={onClose}>
      <SelectField
        label="Out in the same hand as"
        hint={
          partner !== NOBODY &&
          "The larger stack at the start of the hand places higher. With no stacks, they share."
        }
        value={partner}
        options={[
          { value: NOBODY, label: "Nobody" },
          ...out
            .filter((each) => each.player !== player.player)
            .map((each) => ({ value: each.player, label: each.name })),
        ]}
        onChange={setPartner}
      />
      {partner === NOBODY ? (
        <SelectField
          label="Place"
          value={place}
          options={out
            .map((_, index) => playing.length + index + 1)
            .map((value) => ({ value, label: ordinal(value) }))}
          onChange={setPlace}
        />
      ) : (
        <div className="field-grid">
          {inHand.map((each) => (
            <ChipsField
              key={each.player}
              label={`${find(each.player)?.name}'s stack`}
              value={stackOf(each)}
              onChange={(stack) => setTyped({ ...typed, [each.player]: stack })}
            />
          ))}
        </div>
      )}
      <h3>Knocked out by</h3>
      <Picker
        players={rivals.map((each) => ({ ...each, seat: null }))}
        chosen={by}
        onPick={(winner) => setBy(toggled(by, winner))}
      />
    </Dialog>
  );
}

export function CorrectKnockOutDialog({ player, onClose }: Props) {
  const book = useBook();
  const all = book.value?.knock_outs ?? [];
  const record = all.find((each) => each.player === player.player);
  if (record) return <Form {...{ player, record, all, onClose }} />;
  return (
    <Dialog title={`${player.name}'s knock-out`} onClose={onClose}>
      <Answered answer={book}>{() => <p>They are back in the tournament.</p>}</Answered>
    </Dialog>
  );
}
