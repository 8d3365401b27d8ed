import {
  ArrowLeftRight,
  CircleDot,
  Coffee,
  Coins,
  FastForward,
  LogOut,
  type LucideIcon,
  Pencil,
  Play,
  Undo2,
} from "lucide-react";
import { useState } from "react";
import { Button, Dialog, SelectField } from "../../ui";
import { type Closable, useOpenDialog } from "../dialogs";
import { Facts } from "../Facts";
import { Confirm, Problem, useSubmit } from "../forms";
import { ledgerLine, money, nameAt, purchaseName, type Seat, showChips, useNight } from "../night";
import { freeSeatOption, freeSeats, leavingWarning } from "./seating";

type Props = Closable & { seat: Seat };

function MoveDialog({ seat, onClose, onDone }: Props & { onDone: () => void }) {
  const { view, inHand } = useNight();
  const swaps = view.seats
    .filter((other) => view.may_manage && other !== seat)
    .map((other) => ({ value: other.seat, label: `Swap with ${nameAt(view, other.seat)}` }));
  const options = [...freeSeats(view).map((free) => freeSeatOption(view, free)), ...swaps];
  const [to, setTo] = useState(options[0]?.value);
  const { submit, busy, error } = useSubmit(onDone);
  const action = to && (
    <Button type="submit" variant="primary" busy={busy}>
      {inHand ? "Move after this hand" : "Move"}
    </Button>
  );
  return (
    <Dialog
      size="small"
      title="Change seats"
      onClose={onClose}
      onSubmit={() => to && submit({ type: "change_seat", seat: seat.seat, to })}
      actions={action}
    >
      {to ? (
        <SelectField label="New seat" value={to} options={options} onChange={setTo} />
      ) : (
        <p>Every seat is taken. The host can swap two players.</p>
      )}
      <Problem>{error}</Problem>
    </Dialog>
  );
}

function LeaveDialog({ seat, onClose, onDone }: Props & { onDone: () => void }) {
  const { view, me } = useNight();
  return (
    <Confirm
      danger
      title={seat === me ? "Leave the table?" : `Remove ${nameAt(view, seat.seat)} from the table?`}
      label={seat === me ? "Leave" : "Remove"}
      command={{ type: "leave", seat: seat.seat }}
      {...{ onClose, onDone }}
    >
      {leavingWarning(view, seat)}
    </Confirm>
  );
}

/** Everything that can be asked for a seat, by its player or the host. */
export function SeatChoices({ seat, onClose }: Props) {
  const { view, me, started, inHand } = useNight();
  const open = useOpenDialog();
  const [asking, setAsking] = useState<"move" | "leave" | "fold" | null>(null);
  const [hand] = useState(view.hand);
  const { submit, busy, error } = useSubmit(onClose);
  const { may_manage: host, tournament } = view;
  const at = { seat: seat.seat };
  const { player, plan, status } = seat;
  const purchase = started && purchaseName(seat);
  const canFoldAhead = view.turn?.can_fold_ahead.includes(seat.seat);
  const folding = seat === me ? view.folding_ahead : view.seats_folding_ahead.includes(seat.seat);
  const nested = { seat, onClose: () => setAsking(null), onDone: onClose };

  const choice = (label: string, icon: LucideIcon, onClick: () => void) => (
    <Button {...{ icon, onClick }} busy={busy}>
      {label}
    </Button>
  );
  const sitIn = (post: boolean) => () => submit({ type: "sit_in", ...at, post });
  return (
    <>
      <div className="poker-choices">
        {purchase && choice(purchase, Coins, () => open({ kind: "buy", player }))}
        {started &&
          (plan === "stay" || plan === "post") &&
          choice(tournament ? "Mark as absent" : "Sit out", Coffee, () =>
            submit({ type: "sit_out", ...at }),
          )}
        {plan === "sit_out" &&
          choice(seat === me ? "Deal me in" : "Deal them in", Play, sitIn(false))}
        {plan === "leave" && choice("Stay after all", Play, sitIn(false))}
        {plan === "post" && choice("Wait for the big blind", Play, sitIn(false))}
        {status === "owes_blinds" && choice("Post and play now", Play, sitIn(true))}
        {canFoldAhead && !folding && choice("Fold ahead", FastForward, () => setAsking("fold"))}
        {canFoldAhead &&
          folding &&
          choice("Take back the fold", Undo2, () =>
            submit({ type: "fold_ahead", ...at, hand, fold: false }),
          )}
        {host &&
          !inHand &&
          choice("Give the button", CircleDot, () => submit({ type: "place_button", ...at }))}
        {view.may_move && choice("Change seats", ArrowLeftRight, () => setAsking("move"))}
        {started && choice("Rename", Pencil, () => open({ kind: "edit", player }))}
        {plan !== "leave" &&
          choice(seat === me ? "Leave the table" : "Remove from the table", LogOut, () =>
            setAsking("leave"),
          )}
      </div>
      <Problem>{error}</Problem>
      {asking === "move" && <MoveDialog {...nested} />}
      {asking === "leave" && <LeaveDialog {...nested} />}
      {asking === "fold" && (
        <Confirm
          title={`Fold ${nameAt(view, seat.seat)} when the turn comes?`}
          label="Fold ahead"
          command={{ type: "fold_ahead", ...at, hand }}
          onClose={nested.onClose}
          onDone={onClose}
        />
      )}
    </>
  );
}

export function PlayerDialog({ seat, onClose }: Props) {
  const { view } = useNight();
  const line = ledgerLine(view, seat.player);
  const facts = {
    Stack: showChips(view, seat.stack),
    "Paid in": line && money(line.paid_in, view.currency),
    Result: line && !view.tournament && money(line.result, view.currency, true),
  };
  return (
    <Dialog title={nameAt(view, seat.seat)} onClose={onClose}>
      <Facts facts={facts} />
      {seat.note && <p>{seat.note}</p>}
      {view.seats_folding_ahead.includes(seat.seat) && <p>Folds when the turn comes.</p>}
      <SeatChoices seat={seat} onClose={onClose} />
    </Dialog>
  );
}
