import { lazy, useEffect, useState } from "react";
import { InviteDialog, PeopleDialog, ThatsMe } from "../../room";
import { RecoveryCode } from "../../room/RecoveryCode";
import { Button, Dialog } from "../../ui";
import type { Closable, PokerDialog } from "../dialogs";
import { Confirm } from "../forms";
import { nameAt, useNight } from "../night";
import { BuyDialog } from "../seats/BuyDialog";
import { PlayerDialog } from "../seats/PlayerDialog";
import { PlayersDialog } from "../seats/PlayersDialog";
import { EditSeatDialog, SitDialog } from "../seats/SeatDialog";
import { leavingWarning } from "../seats/seating";

const AwakeDialog = lazy(() => import("./AwakeDialog"));
const ChooseGameDialog = lazy(() => import("../games/ChooseGameDialog"));
const CorrectionDialog = lazy(() => import("../seats/CorrectionDialog"));
const DealDialog = lazy(() => import("../tournament/DealDialog"));
const HelpDialog = lazy(() => import("./HelpDialog"));
const RealDialog = lazy(() => import("../real/RealDialog"));
const RecordsDialog = lazy(() => import("../records/RecordsDialog"));
const RulesDialog = lazy(() => import("../games/RulesDialog"));
const SettingsDialog = lazy(() => import("../setup/SettingsDialog"));
const TournamentDialog = lazy(() => import("../tournament/TournamentDialog"));

const FOR_A_PLAYER = { edit: EditSeatDialog, player: PlayerDialog, buy: BuyDialog };

/** What the dialog was about has gone, and it must not come back by itself. */
function Gone({ onClose }: Closable) {
  useEffect(onClose);
  return null;
}

function VoidDialog({ onClose }: Closable) {
  const { view } = useNight();
  const [askedAt] = useState(view.decision_version);
  if (askedAt !== view.decision_version) return <Gone onClose={onClose} />;
  return (
    <Confirm
      danger
      title={`Void hand ${view.hand}?`}
      label="Void the hand"
      command={{ type: "void_hand" }}
      onClose={onClose}
    >
      For a misdeal. Every chip goes back, and the button stays where it is.
    </Confirm>
  );
}

function People({ onClose }: Closable) {
  const { view } = useNight();
  function warning(player: number) {
    const seat = view.seats.find((each) => each.player === player);
    if (!seat || view.ended) return undefined;
    return `This also takes ${nameAt(view, seat.seat)} out of the game. ${leavingWarning(view, seat)}`;
  }
  return <PeopleDialog leavingWarning={warning} onClose={onClose} />;
}

export function CurrentDialog({ dialog, onClose }: Closable & { dialog: PokerDialog }) {
  const { view } = useNight();
  switch (dialog.kind) {
    case "sit":
      if (view.my_seat && !view.may_manage) return <Gone onClose={onClose} />;
      return <SitDialog key={dialog.seat} seat={dialog.seat} onClose={onClose} />;
    case "edit":
    case "player":
    case "buy": {
      const seat = view.seats.find(({ player }) => player === dialog.player);
      const ForPlayer = FOR_A_PLAYER[dialog.kind];
      return seat ? <ForPlayer seat={seat} onClose={onClose} /> : <Gone onClose={onClose} />;
    }
    case "real":
      return <RealDialog dialog={dialog} onClose={onClose} />;
    case "players":
      return <PlayersDialog onClose={onClose} />;
    case "records":
      return <RecordsDialog first={dialog.tab} onClose={onClose} />;
    case "settings":
      return <SettingsDialog onClose={onClose} />;
    case "correct":
      return <CorrectionDialog onClose={onClose} />;
    case "tournament":
      return <TournamentDialog onClose={onClose} />;
    case "deal":
      return <DealDialog onClose={onClose} />;
    case "void":
      return <VoidDialog onClose={onClose} />;
    case "end":
      return (
        <Confirm
          title="End the night?"
          label="End and settle up"
          command={{ type: "end_night" }}
          onClose={onClose}
        >
          Everyone sees the results and who pays whom. You can reopen the night afterwards.
        </Confirm>
      );
    case "invite":
      return <InviteDialog onClose={onClose} />;
    case "people":
      return <People onClose={onClose} />;
    case "claim":
      return (
        <Dialog title="I'm already in" onClose={onClose}>
          <ThatsMe onAsked={onClose} />
        </Dialog>
      );
    case "recovery":
      return (
        <Dialog
          title="Your recovery code"
          onClose={onClose}
          actions={<Button onClick={onClose}>Done</Button>}
        >
          <RecoveryCode />
        </Dialog>
      );
    case "awake":
      return <AwakeDialog onClose={onClose} />;
    case "rules":
      return <RulesDialog onClose={onClose} />;
    case "choose_game":
      return view.may_choose_game && view.next_hand ? (
        <ChooseGameDialog onClose={onClose} />
      ) : (
        <Gone onClose={onClose} />
      );
    case "help":
      return <HelpDialog onClose={onClose} />;
  }
}
