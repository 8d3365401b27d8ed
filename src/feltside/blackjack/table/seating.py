"""Between rounds: seats, bets, readiness, buying in and starting over."""

from collections.abc import Container

from msgspec.structs import replace

from feltside.blackjack.casino.career import LOWEST
from feltside.blackjack.casino.service import Service
from feltside.blackjack.round.builder import with_item
from feltside.blackjack.rules.house_rules import SEATS
from feltside.blackjack.table import events, people
from feltside.blackjack.table.career import progress, terms
from feltside.blackjack.table.shoe_change import replace_shoe
from feltside.blackjack.table.state import Box, Player, Table
from feltside.blackjack.table.step_builder import StepBuilder, why_not_yet
from feltside.game import MemberId, PlayerId
from feltside.money import Cents, show_dollars
from feltside.refusal import Forbidden, Refusal, refuse


def _box_at(table: Table, seat: int) -> Box | None:
    if not 1 <= seat <= SEATS:
        raise Refusal(f"Seats are numbered 1 to {SEATS}.", code="no_such_seat")
    return next((box for box in table.boxes if box.seat == seat), None)


def _own_box(step: StepBuilder, seat: int) -> Box:
    box = _box_at(step.table, seat)
    if box is None:
        raise Refusal(f"Seat {seat} is empty. Sit there first.", code="seat_empty")
    holder = step.table.player(box.player)
    if holder.member != step.context.actor.id:
        raise Forbidden(f"Seat {seat} is {holder.name}'s.", code="not_your_seat")
    return box


def sit(step: StepBuilder, seat: int) -> None:
    taken = _box_at(step.table, seat)
    if taken and not step.table.player(taken.player).computer:
        raise Refusal(
            f"Seat {seat} is taken by {step.table.player(taken.player).name}.", code="seat_taken"
        )
    player = step.table.player_of(step.context.actor.id) or people.enrol(step)
    others = [box for box in step.table.boxes if box is not taken]
    boxes = (*others, Box(seat, player.id, step.table.settings.opening_bet))
    step.change(boxes=tuple(sorted(boxes, key=lambda box: box.seat)))
    step.change_player(player.id, ready=False, sitting_out=False, timeouts=0)
    step.emit(events.SeatTaken(seat, player.id))


def _vacate(step: StepBuilder, player: Player, boxes: list[Box]) -> None:
    step.change(boxes=tuple(box for box in step.table.boxes if box not in boxes))
    step.change_player(player.id, ready=False)
    for box in boxes:
        step.emit(events.SeatLeft(box.seat, player.id))


def why_not_leave(table: Table, seats: Container[int]) -> Refusal | None:
    if round_ := table.live_round:
        for spot in round_.spots:
            if spot.seat in seats:
                return Refusal(
                    "Your bet is in play. You can leave when the round ends.", code="bet_in_play"
                )
    return None


def leave(step: StepBuilder, seat: int | None) -> None:
    player = step.acting_player()
    boxes = step.table.boxes_of(player) if seat is None else [_own_box(step, seat)]
    if not boxes:
        raise Refusal("You have no seat to leave.", code="not_seated")
    refuse(why_not_leave(step.table, {box.seat for box in boxes}))
    _vacate(step, player, boxes)
    # Someone who is only changing seats keeps what they have told the waitress.
    if player.service == Service():
        people.forget_if_passing(step, player.id)


def bet(step: StepBuilder, seat: int, amount: Cents) -> None:
    box = _own_box(step, seat)
    step.between_rounds("change your bet")
    settings, player = step.table.settings, step.table.player(box.player)
    if amount < settings.min_bet:
        raise Refusal(
            f"The minimum bet is {show_dollars(settings.min_bet)}.", code="bet_below_minimum"
        )
    if amount > settings.max_bet:
        raise Refusal(
            f"The maximum bet is {show_dollars(settings.max_bet)}.", code="bet_above_maximum"
        )
    if amount % 100:
        raise Refusal(
            f"A bet is whole dollars, not {show_dollars(amount)}.", code="bet_not_whole_dollars"
        )
    if amount > player.bankroll:
        bankroll = show_dollars(player.bankroll)
        raise Refusal(
            f"Your {bankroll} does not cover a bet of {show_dollars(amount)}.",
            code="bet_not_covered",
        )
    changed = replace(box, bet=amount)
    step.change(boxes=tuple(changed if other is box else other for other in step.table.boxes))
    step.change_player(player.id, ready=False, timeouts=0)
    step.emit(events.BetPlaced(seat, amount))


def why_not_deal(table: Table, player: Player | None) -> Refusal | None:
    if table.live_round:
        return Refusal("A round is in play.", code="round_in_play")
    if player is None or not (bets := table.bets_of(player)):
        return Refusal("Take a seat first.", code="not_seated")
    if player.bankroll >= bets:
        return None
    bankroll = show_dollars(player.bankroll)
    if player.bankroll < table.settings.min_bet:
        minimum = show_dollars(table.settings.min_bet)
        return Refusal(
            f"Your {bankroll} is below the {minimum} minimum bet.", code="bankroll_below_minimum"
        )
    return Refusal(
        f"Your {bankroll} does not cover {show_dollars(bets)} in bets.", code="bet_not_covered"
    )


def ready(step: StepBuilder, seed: str | None) -> None:
    player = step.table.player_of(step.context.actor.id)
    refuse(why_not_deal(step.table, player))
    # The schema's pattern lets a final newline through.
    if seed is not None and not seed.isalnum():
        raise Refusal("A seed is letters and digits only.", code="bad_seed")
    player = step.acting_player()
    if player.sitting_out:
        step.change_player(player.id, sitting_out=False, timeouts=0)
    step.change_player(player.id, ready=True, seed=seed, lapse=None)
    if len(step.table.seated()) > 1:
        step.emit(events.PlayerReady(player.id))


def why_not_sit_out(table: Table) -> Refusal | None:
    return why_not_yet(table, "sit out")


def sit_out(step: StepBuilder) -> None:
    refuse(why_not_sit_out(step.table))
    player = step.acting_player()
    step.change_player(player.id, ready=False, sitting_out=True, lapse=None)
    step.emit(events.SatOut(player.id, timed_out=False))


def sit_in(step: StepBuilder) -> None:
    step.change_player(step.acting_player().id, sitting_out=False, timeouts=0, lapse=None)


def why_not_buy_in(table: Table, player: Player) -> Refusal | None:
    if player.bankroll >= (LOWEST if table.career else table.settings).min_bet:
        return Refusal(
            "You can buy in again once you cannot cover the minimum bet.", code="not_broke"
        )
    round_ = table.live_round
    if round_ and any(spot.player == player.id for spot in round_.spots):
        return Refusal(
            "Your bet is in play. You can buy in when the round ends.", code="bet_in_play"
        )
    return None


def buy_in(step: StepBuilder) -> None:
    player = step.acting_player()
    refuse(why_not_buy_in(step.table, player))
    step.buy_in(player, step.table.settings.starting_cash)
    if career := step.table.career:
        progress.come_back(step, career)


def why_not_start_over(table: Table, player: Player) -> Refusal | None:
    if obstacle := why_not_yet(table, "start over"):
        return obstacle
    if table.career:
        return Refusal(
            "A career does not start over. The house stakes you again if you go broke.",
            code="career_table",
        )
    if any(other.id != player.id and other.member is not None for other in table.players):
        return Refusal(
            "Others play at this table, so it cannot start over. Buy in again instead.",
            code="others_at_table",
        )
    return None


def start_over(step: StepBuilder) -> None:
    table, player = step.table, step.acting_player()
    refuse(why_not_start_over(table, player))
    cash = table.settings.starting_cash
    service = Service(wanted=player.service.wanted)
    fresh = Player(player.id, player.member, player.name, cash, cash, service=service)
    boxes = tuple(replace(box, bet=table.settings.opening_bet) for box in table.boxes)
    step.change(players=with_item(table.players, player.id - 1, fresh), boxes=boxes, round=None)
    step.change(merges=(), altered=not terms.are_usual(table.settings))
    step.emit(events.StartedOver(player.id, cash))
    replace_shoe(step)


def dismiss(step: StepBuilder, member: MemberId) -> None:
    """Their seats are freed. Any hand of theirs stands, and is still paid to their bankroll."""
    refuse(progress.why_not_part(step.table, member))
    if player := step.table.player_of(member):
        _vacate(step, player, step.table.boxes_of(player))
        step.change_player(player.id, member=None, sitting_out=True)
        people.forget_if_passing(step, player.id)


def reassign(step: StepBuilder, player_id: PlayerId, member: MemberId) -> None:
    refuse(progress.why_not_part(step.table, step.table.player(player_id).member))
    held = step.table.player_of(member)
    if held and held.id != player_id:
        dismiss(step, member)
    step.change_player(player_id, member=member)
