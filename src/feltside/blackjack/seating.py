"""Between rounds: seats, bets, readiness and buying in."""

from collections.abc import Container
from typing import Final

from msgspec.structs import replace

from feltside.blackjack import events, legal
from feltside.blackjack.draft import StepBuilder, why_not_yet
from feltside.blackjack.settings import SEATS
from feltside.blackjack.state import Box, Player, Table
from feltside.game import MemberId, PlayerId
from feltside.money import Cents, show_dollars
from feltside.refusal import Forbidden, Refusal, refuse

MAX_PLAYERS: Final = 40


def _box_at(table: Table, seat: int) -> Box | None:
    if not 1 <= seat <= SEATS:
        raise Refusal(f"Seats are numbered 1 to {SEATS}.")
    return next((box for box in table.boxes if box.seat == seat), None)


def _own_box(draft: StepBuilder, seat: int) -> Box:
    box = _box_at(draft.table, seat)
    if box is None:
        raise Refusal(f"Seat {seat} is empty. Sit there first.")
    holder = draft.table.player(box.player)
    if holder.member != draft.context.actor.id:
        raise Forbidden(f"Seat {seat} is {holder.name}'s.")
    return box


def _enrol(draft: StepBuilder) -> Player:
    table, actor = draft.table, draft.context.actor
    if len(table.players) >= MAX_PLAYERS:
        raise Refusal(f"{MAX_PLAYERS} people have played at this table. Open a new one.")
    cash = table.settings.starting_cash
    player = Player(len(table.players) + 1, actor.id, actor.name, bankroll=cash, bought_in=cash)
    draft.change(players=(*table.players, player))
    return player


def sit(draft: StepBuilder, seat: int) -> None:
    if taken := _box_at(draft.table, seat):
        raise Refusal(f"Seat {seat} is taken by {draft.table.player(taken.player).name}.")
    player = draft.table.player_of(draft.context.actor.id) or _enrol(draft)
    boxes = (*draft.table.boxes, Box(seat, player.id, draft.table.settings.opening_bet))
    draft.change(boxes=tuple(sorted(boxes, key=lambda box: box.seat)))
    draft.change_player(player.id, ready=False, sitting_out=False, timeouts=0)
    draft.emit(events.SeatTaken(seat, player.id))


def _vacate(draft: StepBuilder, player: Player, boxes: list[Box]) -> None:
    draft.change(boxes=tuple(box for box in draft.table.boxes if box not in boxes))
    draft.change_player(player.id, ready=False)
    for box in boxes:
        draft.emit(events.SeatLeft(box.seat, player.id))


def why_not_leave(table: Table, seats: Container[int]) -> str | None:
    if round_ := table.live_round:
        for spot in round_.spots:
            if spot.seat in seats:
                return "Your bet is in play. You can leave when the round ends."
    return None


def leave(draft: StepBuilder, seat: int | None) -> None:
    player = draft.acting_player()
    boxes = draft.table.boxes_of(player) if seat is None else [_own_box(draft, seat)]
    if not boxes:
        raise Refusal("You have no seat to leave.")
    refuse(why_not_leave(draft.table, {box.seat for box in boxes}))
    _vacate(draft, player, boxes)


def bet(draft: StepBuilder, seat: int, amount: Cents) -> None:
    box = _own_box(draft, seat)
    draft.between_rounds("change your bet")
    settings, player = draft.table.settings, draft.table.player(box.player)
    if amount < settings.min_bet:
        raise Refusal(f"The minimum bet is {show_dollars(settings.min_bet)}.")
    if amount > settings.max_bet:
        raise Refusal(f"The maximum bet is {show_dollars(settings.max_bet)}.")
    if amount % 100:
        raise Refusal(f"A bet is whole dollars, not {show_dollars(amount)}.")
    if amount > player.bankroll:
        bankroll = show_dollars(player.bankroll)
        raise Refusal(f"Your {bankroll} does not cover a bet of {show_dollars(amount)}.")
    changed = replace(box, bet=amount)
    draft.change(boxes=tuple(changed if other is box else other for other in draft.table.boxes))
    draft.change_player(player.id, ready=False, timeouts=0)
    draft.emit(events.BetPlaced(seat, amount))


def ready(draft: StepBuilder, seed: str | None) -> None:
    player = draft.table.player_of(draft.context.actor.id)
    refuse(legal.why_not_deal(draft.table, player))
    # The schema's pattern lets a final newline through.
    if seed is not None and not seed.isalnum():
        raise Refusal("A seed is letters and digits only.")
    player = draft.acting_player()
    if player.sitting_out:
        draft.change_player(player.id, sitting_out=False, timeouts=0)
    draft.change_player(player.id, ready=True, seed=seed)
    if len(draft.table.seated()) > 1:
        draft.emit(events.PlayerReady(player.id))


def why_not_sit_out(table: Table) -> str | None:
    return why_not_yet(table, "sit out")


def sit_out(draft: StepBuilder) -> None:
    refuse(why_not_sit_out(draft.table))
    player = draft.acting_player()
    draft.change_player(player.id, ready=False, sitting_out=True)
    draft.emit(events.SatOut(player.id, timed_out=False))


def why_not_buy_in(table: Table, player: Player) -> str | None:
    if player.bankroll >= table.settings.min_bet:
        return "You can buy in again once you cannot cover the minimum bet."
    round_ = table.live_round
    if round_ and any(spot.player == player.id for spot in round_.spots):
        return "Your bet is in play. You can buy in when the round ends."
    return None


def buy_in(draft: StepBuilder) -> None:
    player = draft.acting_player()
    refuse(why_not_buy_in(draft.table, player))
    cash = draft.table.settings.starting_cash
    draft.change_player(
        player.id,
        bankroll=player.bankroll + cash,
        bought_in=player.bought_in + cash,
        buy_ins=player.buy_ins + 1,
    )
    draft.emit(events.BoughtIn(player.id, cash))


def dismiss(draft: StepBuilder, member: MemberId) -> None:
    """Their seats are freed. Any hand of theirs stands, and is still paid to their bankroll."""
    if player := draft.table.player_of(member):
        _vacate(draft, player, draft.table.boxes_of(player))
        draft.change_player(player.id, member=None, sitting_out=True)


def reassign(draft: StepBuilder, player_id: PlayerId, member: MemberId) -> None:
    held = draft.table.player_of(member)
    if held and held.id != player_id:
        dismiss(draft, member)
    draft.change_player(player_id, member=member)
