import { counted, Stepper, Switch } from "../../../ui";
import type { DraftProps, GameDraft } from "../draft";

const MOST_STRADDLES = 8;
const MOST_BOMB_POT_BLINDS = 100;
const USUAL_BOMB_POT_BLINDS = 2;

interface Props extends DraftProps<GameDraft> {
  onlyFixed: boolean;
  someBoard: boolean;
}

/** What the players may ask for in a hand, once the host has switched it on. */
export function Extras({ draft, change, onlyFixed, someBoard }: Props) {
  const withBoard = (hint: string) => ({
    disabled: !someBoard,
    hint: someBoard ? hint : "Only in a game with a board.",
  });
  return (
    <div className="poker-house-extras">
      <div>
        <Switch
          label="Straddles"
          disabled={onlyFixed}
          hint={onlyFixed ? "Not in fixed limit." : "The next seat may post twice the last blind."}
          checked={draft.straddles > 0}
          onChange={(on) => change({ straddles: Number(on) })}
        />
        {draft.straddles > 0 && (
          <Stepper
            label="Most straddles in a hand"
            min={1}
            max={MOST_STRADDLES}
            value={draft.straddles}
            onChange={(straddles) => change({ straddles })}
          />
        )}
      </div>
      <div>
        <Switch
          label="Bomb pots"
          {...withBoard("Everyone puts chips in, and the betting starts on the flop.")}
          checked={draft.bomb_pot_blinds > 0}
          onChange={(on) => change({ bomb_pot_blinds: on ? USUAL_BOMB_POT_BLINDS : 0 })}
        />
        {draft.bomb_pot_blinds > 0 && (
          <Stepper
            label="Each puts in"
            min={1}
            max={MOST_BOMB_POT_BLINDS}
            value={draft.bomb_pot_blinds}
            format={(blinds) => counted(blinds, "big blind")}
            onChange={(bomb_pot_blinds) => change({ bomb_pot_blinds })}
          />
        )}
      </div>
      <Switch
        label="Double boards"
        {...withBoard("A hand may have two boards, each for half the pot.")}
        checked={draft.double_boards}
        onChange={(double_boards) => change({ double_boards })}
      />
      <Switch
        label="Running it twice"
        {...withBoard("After an all-in, the rest of the board may be dealt twice.")}
        checked={draft.run_it_twice}
        onChange={(run_it_twice) => change({ run_it_twice })}
      />
    </div>
  );
}
