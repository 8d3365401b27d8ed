import { useEffect } from "react";
import type { Closable, RealSheet } from "../dialogs";
import { useNight } from "../night";
import { AddDialog } from "./AddDialog";
import { BuyInDialog } from "./bank/BuyInDialog";
import { CashOutDialog } from "./bank/CashOutDialog";
import { CountDialog } from "./bank/CountDialog";
import { BalanceDialog } from "./floor/BalanceDialog";
import { CorrectKnockOutDialog } from "./floor/CorrectKnockOutDialog";
import { EntryDialog } from "./floor/EntryDialog";
import { KnockOutDialog } from "./floor/KnockOutDialog";
import { MoveDialog, TablesDialog } from "./floor/TablesDialog";
import { PlayerDialog } from "./PlayerDialog";
import "./sheets.css";

const FOR_THE_NIGHT = {
  add: AddDialog,
  count: CountDialog,
  balance: BalanceDialog,
  tables: TablesDialog,
};
const FOR_A_PLAYER = {
  player: PlayerDialog,
  buy: BuyInDialog,
  cash_out: CashOutDialog,
  knock_out: KnockOutDialog,
  correct_knock_out: CorrectKnockOutDialog,
  move: MoveDialog,
};

export default function RealDialog({ dialog, onClose }: Closable & { dialog: RealSheet }) {
  const { view } = useNight();
  const about = "player" in dialog ? dialog.player : null;
  const player = view.real_chips?.players.find((each) => each.player === about);
  const gone = !view.real_chips || view.ended || (about !== null && !player);
  useEffect(() => {
    if (gone) onClose();
  });
  if (gone) return null;
  if (!("player" in dialog)) {
    const ForTheNight = FOR_THE_NIGHT[dialog.sheet];
    return <ForTheNight onClose={onClose} />;
  }
  const entering = dialog.sheet === "buy" && view.tournament;
  const ForPlayer = entering ? EntryDialog : FOR_A_PLAYER[dialog.sheet];
  return player && <ForPlayer player={player} onClose={onClose} />;
}
