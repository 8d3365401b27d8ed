"""The taken seats, as everyone sees them."""

from typing import Final

from feltside.poker.amounts import Chips
from feltside.poker.handlers import buy_ins
from feltside.poker.handlers.hands.next_hand import posts_missed_blinds
from feltside.poker.handlers.leaving import leaving_outcome
from feltside.poker.state import PokerState
from feltside.poker.table.button import Lineup, missed_blinds
from feltside.poker.table.state import SeatedPlayer
from feltside.poker.views.types import HoldemSeat, SeatPlan, SeatStatus

_STATUS_NOTES: Final[dict[SeatStatus, str]] = {
    "folded": "Folded",
    "all_in": "All-in",
    "waiting": "Waiting",
    "owes_blinds": "Owes blinds",
    "busted": "Out of chips",
}


def _status_outside_hand(
    state: PokerState, seated: SeatedPlayer, lineup: Lineup | None
) -> SeatStatus:
    if not state.chips(seated.player):
        return "busted"
    if seated.sitting_out and not state.settings.tournament:
        return "sitting_out"
    if state.hand is None and (lineup is None or seated in lineup.players):
        return "playing"
    owes = posts_missed_blinds(state) and any(missed_blinds(state.table, seated))
    return "owes_blinds" if owes and not seated.posting else "waiting"


def _plan(seated: SeatedPlayer) -> SeatPlan:
    if seated.leaving:
        return "leave"
    return "sit_out" if seated.sitting_out else "post" if seated.posting else "stay"


def _note(
    state: PokerState, seated: SeatedPlayer, status: SeatStatus, incoming: Chips
) -> str | None:
    notes = [_STATUS_NOTES[status]] if status in _STATUS_NOTES else []
    if seated.leaving:
        notes.append("Leaving")
    elif seated.sitting_out:
        notes.append("Absent" if state.settings.tournament else "Sitting out")
    if seated.moving_to and not seated.leaving:
        notes.append(f"Moving to seat {seated.moving_to}")
    if incoming:
        added = "+" if seated.bought_before_return is None else ""
        notes.append(f"{added}{state.unit.show(incoming)} next hand")
    return " · ".join(notes) or None


def seat_views(state: PokerState, lineup: Lineup | None) -> list[HoldemSeat]:
    hand, settings, players = state.hand, state.settings, state.night.players
    in_hand = {each.seat: each for each in hand.players} if hand else {}
    price, per = settings.buy_in_price, settings.buy_in_chips
    found = []
    for seated in state.table.seats:
        player, stack, bet, incoming = players[seated.player], state.chips(seated.player), 0, 0
        status: SeatStatus
        if dealt := in_hand.get(seated.seat):
            stack, bet, incoming = dealt.stack, dealt.bet, stack - dealt.starting_stack
            status = "folded" if dealt.folded else "playing" if stack else "all_in"
        else:
            status = _status_outside_hand(state, seated, lineup)
        offers = buy_ins.on_offer(state, seated)
        found.append(
            HoldemSeat(
                seat=seated.seat,
                player=player.id,
                name=player.name,
                stack=stack,
                money=None if settings.tournament else (2 * stack * price + per) // (2 * per),
                bet=bet,
                status=status,
                plan=_plan(seated),
                note=_note(state, seated, status, incoming),
                linked=player.member is not None,
                on_offer=offers[0] if offers else None,
                offers=offers,
                on_leaving=leaving_outcome(state, seated),
            )
        )
    return found
