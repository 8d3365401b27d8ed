import { labelled } from "../room/labels";
import type { Hand, Player, Spot, TableView, Turn } from "./types";

/** The order in which free seats are offered: the middle first. */
const BEST_SEATS = [4, 3, 5, 2, 6, 1, 7];

export function playerOf(view: TableView, id: number | undefined): Player | undefined {
  const found = view.players.find(({ player }) => player === id);
  return found && labelled(view, found);
}

export function nameOf(view: TableView, id: number | undefined): string {
  return playerOf(view, id)?.name ?? "Someone";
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

export function freeSeat(view: TableView): number | undefined {
  return BEST_SEATS.find((seat) => !view.boxes.some((box) => box.seat === seat));
}

/** Whether anyone but this viewer has a seat. */
export function hasOtherPlayers(view: TableView): boolean {
  return view.boxes.some((box) => box.player !== view.me?.player);
}

export function totalText({ total, soft }: { total: number; soft: boolean }): string {
  return soft && total < 21 ? `soft ${total}` : String(total);
}
