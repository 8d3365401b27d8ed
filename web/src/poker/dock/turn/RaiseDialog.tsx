import { Eraser } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../../net/types";
import {
  Button,
  CHIP_FACES,
  Chip,
  Dialog,
  IconButton,
  playSound,
  type Unit,
  useMediaQuery,
} from "../../../ui";
import type { Closable } from "../../dialogs";
import { ChipsField, useSubmit } from "../../forms";
import { chipUnit, nameAt, showChips, useNight } from "../../night";
import { Presets } from "./Presets";
import "./raise.css";

const CHIPS_SHOWN = 5;
const IN_CENTS = [1, 5, 10, 25, 50, ...CHIP_FACES.map((face) => face * 100)];

/** From the largest chip that the small blind can be made of. */
function chipsToTap(smallBlind: number, most: number, unit: Unit): number[] {
  const faces = unit === "cents" ? IN_CENTS : CHIP_FACES;
  const smallest = faces.filter((chip) => smallBlind % chip === 0).pop() ?? 1;
  const affordable = faces.filter((chip) => chip <= most);
  const useful = affordable.filter((chip) => chip >= smallest).slice(0, CHIPS_SHOWN);
  return useful.length < CHIPS_SHOWN ? affordable.slice(-CHIPS_SHOWN) : useful;
}

interface Props extends Closable {
  turn: Schema<"HoldemTurn">;
  verb: string;
  /** Kept by the caller, so that closing the dialog loses nothing. */
  to: number | null;
  setTo: (to: number | null) => void;
  /** Given when the largest raise is all-in, which asks first. */
  onAllIn?: (to: number) => void;
}

export function RaiseDialog({ turn, verb, to, setTo, onAllIn, onClose }: Props) {
  const { view } = useNight();
  const [seen] = useState(view.version);
  const { submit, busy, error, setError } = useSubmit(onClose);
  const hasKeyboard = useMediaQuery("(hover: hover)");
  const [least, most] = [turn.min_raise_to ?? 0, turn.max_raise_to ?? 0];
  const words = turn.opens_betting ? "Bet" : "Raise to";

  function choose(amount: number | null) {
    setError(null);
    setTo(amount);
  }

  function add(chip: number) {
    playSound("chip");
    choose(Math.min(most, (to ?? 0) + chip));
  }

  function confirm() {
    if (to === null) setError("Choose an amount first.");
    else if (to === most && onAllIn) onAllIn(to);
    else submit({ type: "raise", to }, seen);
  }

  const action = (
    <Button type="submit" variant="primary" size="large" wide busy={busy}>
      {to === null ? verb : `${words} ${showChips(view, to)}`}
    </Button>
  );
  return (
    <Dialog
      size="small"
      className="poker-raise"
      title={turn.seat === view.my_seat ? verb : `${verb} for ${nameAt(view, turn.seat)}`}
      onClose={onClose}
      unsaved={false}
      onSubmit={confirm}
      actions={action}
    >
      <div className="poker-raise-amount">
        <ChipsField
          label={words}
          hint={`From ${showChips(view, least)} to ${showChips(view, most)}`}
          error={error}
          autoFocus={hasKeyboard}
          max={most}
          value={to}
          onChange={choose}
        />
        <IconButton icon={Eraser} label="Clear" onClick={() => choose(null)} />
      </div>
      <div className="poker-raise-chips">
        {chipsToTap(view.stakes.small_blind, most, chipUnit(view)).map((chip) => (
          <button
            key={chip}
            type="button"
            aria-label={`Add ${showChips(view, chip)}`}
            onClick={() => add(chip)}
          >
            <Chip amount={chip} unit={chipUnit(view)} />
          </button>
        ))}
      </div>
      <Presets presets={turn.presets} verb="Choose" chosen={to} onChoose={choose} />
    </Dialog>
  );
}
