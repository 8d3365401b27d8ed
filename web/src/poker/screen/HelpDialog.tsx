import { Dialog, KeyList } from "../../ui";
import type { Closable } from "../dialogs";
import { useNight } from "../night";

const KEYS = [
  ["F", "Fold"],
  ["C", "Check or call"],
  ["R", "Bet or raise: type the amount, then Enter"],
  ["A", "Checked around, or everyone calls"],
  ["X", "The rest fold"],
  ["1–9, 0", "Folds or checks to that seat. At a showdown, it wins"],
  ["W", "Who wins?"],
  ["P", "Pay the winners"],
  ["N", "Next hand. At a showdown, pay and deal"],
  ["G", "At dealer’s choice, choose the game"],
  ["U", "Undo"],
  ["L", "Ledger and log"],
  ["T", "Pause or resume the tournament clock"],
];

export default function HelpDialog({ onClose }: Closable) {
  const { real_chips, tournament, mix_kind } = useNight().view;
  if (real_chips) {
    return (
      <Dialog title="How to play" onClose={onClose}>
        <p>
          {tournament
            ? "You play with real cards and chips. Feltside runs the clock, draws the seats and says who moves. The host taps Out beside whoever is knocked out."
            : "You play with real cards and chips. Feltside keeps the bank: enter each buy-in, and count each stack as its player leaves. A player can ask, and the host approves."}
        </p>
        <p>The host taps a name to correct or take back anything that was entered for it.</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        You shuffle and deal real cards. Feltside posts the blinds, keeps the stacks and the pots,
        and says whose turn it is. At a showdown, tap the winner and pay.
      </p>
      <p>
        The host can act for anyone and undo any slip. Tap a seat to rebuy, sit out, move or leave.
      </p>
      <h3>Keys</h3>
      <KeyList keys={KEYS.filter(([key]) => key !== "G" || mix_kind === "dealers_choice")} />
    </Dialog>
  );
}
