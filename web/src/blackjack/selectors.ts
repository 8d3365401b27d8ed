import { labelled } from "../room/labels";
import type { Hand, Player, Spot, TableView, Turn } from "./types";

/** The order in which free seats are offered: the middle first. */
const BEST_SEATS = [4, 3, 5, 2, 6, 1, 7];

export function playerOf(view: TableView, id: number | undefined): Player | undefined {
  const found = view.players.find(({ player }) => player === id);
  return found && labelled(view, found);
}

export function nameOf(view: TableView, id: number | undefined): string {
  const player = playerOf(view, id);
  return player?.computer ? `${player.name} (computer)` : (player?.name ?? "Someone");
}

export function isComputer(view: TableView, id: number | undefined): boolean {
  return view.players.some(({ player, computer }) => computer && player === id);
}

export function spotAt(view: TableView, seat: number): Spot | undefined {
  return view.round?.spots.find((spot) => spot.seat === seat);
}

export function ownSpots(view: TableView): Spot[] {
  return view.round?.spots.filter((spot) => spot.player === view.me?.player) ?? [];
}

export function ownTurn(view: TableView): Turn | null {
  return view.turn && view.turn.player === view.me?.player ? view.turn : null;
}

export function handAt(view: TableView, at: { seat: number; hand: number }): Hand | undefined {
  return spotAt(view, at.seat)?.hands[at.hand];
}

/** An empty seat, or else one that a computer player will give up. */
export function freeSeat(view: TableView): number | undefined {
  if (view.career && !view.me) return undefined;
  const holder = (seat: number) => view.boxes.find((box) => box.seat === seat)?.player;
  return (
    BEST_SEATS.find((seat) => holder(seat) === undefined) ??
    BEST_SEATS.find((seat) => isComputer(view, holder(seat)))
  );
}

/** Whether any person but this viewer has a seat. */
export function hasOtherPlayers(view: TableView): boolean {
  return view.boxes.some(({ player }) => player !== view.me?.player && !isComputer(view, player));
}

export function hasComputers(view: TableView): boolean {
  return view.boxes.some(({ player }) => isComputer(view, player));
}

/** Whether the viewer sits out while the computer players go on. */
export function isLookingOn(view: TableView): boolean {
  return !!playerOf(view, view.me?.player)?.sitting_out && hasComputers(view);
}

/** A table that hides totals shows them once the round is over, to explain its result. */
export function showsTotals(view: TableView): boolean {
  return !view.settings.hide_totals || view.phase === "betting";
}
