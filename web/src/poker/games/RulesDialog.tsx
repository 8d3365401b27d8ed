import { Dialog } from "../../ui";
import type { Closable } from "../dialogs";
import { showChips, useNight } from "../night";
import { capitalised } from "./playing";
import { Rules, useWhatFollows } from "./Rules";

export default function RulesDialog({ onClose }: Closable) {
  const { view } = useNight();
  const { playing, rotation } = view;
  const follows = useWhatFollows();
  const hand = view.this_hand ?? view.next_hand;
  const notes = [
    `${capitalised(playing.stakes)}.`,
    hand?.bomb_pot &&
      `Bomb pot: everyone puts in ${showChips(view, hand.bomb_pot)}, and the betting starts on the flop.`,
    hand?.double_board && "Double board: each board wins half of the pot.",
    follows && `${follows}.`,
    rotation && rotation.games.length > 2 && `In turn: ${rotation.games.join(", ")}.`,
  ];
  return (
    <Dialog title={playing.name} onClose={onClose}>
      <Rules />
      <p className="muted">{notes.filter(Boolean).join(" ")}</p>
    </Dialog>
  );
}
