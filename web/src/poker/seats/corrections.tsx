import { labelOf } from "../../room";
import { type Option, SelectField } from "../../ui";
import { ChipsField } from "../forms";
import {
  ledgerLine,
  money,
  type NightCommand,
  type NightView,
  type Purchase,
  showChips,
  useNight,
} from "../night";
import { freeSeats } from "./seating";

export type Fix = "transfer" | "buy_in" | "cash_out" | Purchase | "cancel_entry" | "restore_entry";

/** `player` and `other` are players' ids. */
export interface CorrectionDraft {
  fix: Fix;
  player: number;
  other: number;
  chips: number | null;
}

export interface CorrectionProps {
  draft: CorrectionDraft;
  change: (changes: Partial<CorrectionDraft>) => void;
}

const seatOf = (view: NightView, player: number) =>
  view.seats.find((each) => each.player === player);

function optionsOf(view: NightView, players: { player: number }[]): Option<number>[] {
  return players.map(({ player }) => ({
    value: player,
    label: labelOf(view, player) ?? "",
  }));
}

/** Whom a correction can be about. */
function candidates(view: NightView, fix: Fix): { player: number }[] {
  if (fix === "cancel_entry") return view.ledger;
  if (fix === "restore_entry") return view.away.filter((each) => each.entry_cancelled);
  if (fix === "cash_out") return view.away.filter(({ player }) => ledgerLine(view, player));
  return view.seats;
}

export function firstDraft(view: NightView, fix: Fix): CorrectionDraft {
  const player = candidates(view, fix)[0]?.player ?? 0;
  const others = fix === "cash_out" ? view.ledger : view.seats;
  const other = others.find((each) => each.player !== player)?.player ?? player;
  return { fix, player, other, chips: null };
}

/** The command to send, or what is still missing. */
export function commandFor(view: NightView, draft: CorrectionDraft): NightCommand | string {
  const { fix, player, other, chips } = draft;
  if (fix === "cancel_entry") return { type: "cancel_entry", player };
  if (fix === "restore_entry") {
    const [seat] = freeSeats(view);
    const name = view.away.find((each) => each.player === player)?.name ?? "";
    return seat ? { type: "sit", seat, name, player } : "Every seat is taken. Add one first.";
  }
  const seat = seatOf(view, player)?.seat ?? 0;
  if (fix === "rebuy" || fix === "re_entry" || fix === "add_on")
    return { type: "refund_purchase", seat, kind: fix };
  if (chips === null) return view.in_money ? "Enter the amount." : "Enter the number of chips.";
  if (fix === "cash_out") return { type: "correct_cash_out", player, other, chips };
  if (fix === "buy_in") return { type: "amend_buy_in", seat, bought: chips };
  return { type: "transfer_chips", seat, to: seatOf(view, other)?.seat ?? 0, chips };
}

function holding(view: NightView, player: number): string {
  const seat = seatOf(view, player);
  if (seat) return `Has ${showChips(view, seat.stack)}`;
  const line = ledgerLine(view, player);
  return line ? `Left with ${showChips(view, line.chips)}` : "";
}

function Who({ draft, change, label = "Player" }: CorrectionProps & { label?: string }) {
  const { view } = useNight();
  return (
    <SelectField
      label={label}
      hint={holding(view, draft.player)}
      value={draft.player}
      options={optionsOf(view, candidates(view, draft.fix))}
      onChange={(player) => change({ player })}
    />
  );
}

function Other(props: CorrectionProps & { label: string; among: { player: number }[] }) {
  const { view } = useNight();
  return (
    <SelectField
      label={props.label}
      hint={holding(view, props.draft.other)}
      value={props.draft.other}
      options={optionsOf(view, props.among)}
      onChange={(other) => props.change({ other })}
    />
  );
}

function Chips(props: CorrectionProps & { label: string; hint?: string; min: number }) {
  const { draft, change, ...field } = props;
  return <ChipsField {...field} value={draft.chips} onChange={(chips) => change({ chips })} />;
}

export function MoveChips(props: CorrectionProps) {
  const { view } = useNight();
  return (
    <>
      <div className="field-grid">
        <Who {...props} label="From" />
        <Other {...props} label="To" among={view.seats} />
      </div>
      <Chips {...props} label={view.in_money ? "Amount" : "Chips"} min={1} />
    </>
  );
}

export function AmendBuyIn(props: CorrectionProps) {
  const { view } = useNight();
  const label = view.in_money ? "Really bought, in all" : "Chips really bought, in all";
  const bought = ledgerLine(view, props.draft.player)?.bought ?? 0;
  const hint = `The ledger says ${showChips(view, bought)}. The stack changes by the difference.`;
  return (
    <>
      <Who {...props} />
      <Chips {...props} label={label} hint={hint} min={1} />
    </>
  );
}

export function FixCashOut(props: CorrectionProps) {
  return (
    <>
      <div className="field-grid">
        <Who {...props} />
        <Chips {...props} label="Should have left with" min={0} />
      </div>
      <Other {...props} label="The difference is settled with" among={useNight().view.ledger} />
    </>
  );
}

export function Refund(props: CorrectionProps) {
  return <Who {...props} />;
}

export function CancelEntry(props: CorrectionProps) {
  const { view } = useNight();
  const paid = money(ledgerLine(view, props.draft.player)?.paid_in ?? 0, view.currency);
  return (
    <>
      <Who {...props} />
      <p>
        For a no-show or a mistake. Their {paid} leaves the prize pool, their chips leave play, and
        they get no place. You can put the entry back here.
      </p>
    </>
  );
}

export function RestoreEntry(props: CorrectionProps) {
  return (
    <>
      <Who {...props} />
      <p>They get a seat and the chips that they had, and their buy-in joins the pool again.</p>
    </>
  );
}
