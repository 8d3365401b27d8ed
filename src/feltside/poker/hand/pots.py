"""Pots, derived from what each player paid, and how they are shared."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.state import Hand, Seat, SeatRefusal, clockwise
from feltside.refusal import Refusal

Winners = list[tuple[Seat, ...]]
"""For each pot, main pot first. Empty where nobody has been chosen yet."""
PotNumber = int | None
"""0 for the main pot, then 1, 2 … for the side pots. None when there is only one."""


class HandPot(Value, frozen=True):
    number: PotNumber
    amount: Chips
    seats: tuple[Seat, ...]
    """Those that can win it, rising."""


class Share(Value, frozen=True):
    seat: Seat
    chips: Chips
    odd_chip: bool


def pot_label(number: PotNumber) -> str:
    return "Pot" if number is None else f"Side pot {number}" if number else "Main pot"


def pot_name(number: PotNumber) -> str:
    """As it is called in the middle of a sentence."""
    return f"{'' if number else 'the '}{pot_label(number).lower()}"


def pots(hand: Hand) -> list[HandPot]:
    """Main pot first, without this street's bets."""
    paid = [each.paid for each in hand.players]
    live = hand.still_in
    caps = sorted({each.paid for each in live if not each.stack and not each.bet})
    found: list[HandPot] = []
    taken = 0
    for cap in (*caps, max(paid) + 1):
        amount = hand.dead_money + sum([min(chips, cap) for chips in paid]) - taken
        seats = tuple([each.seat for each in live if each.stack or each.bet or each.paid >= cap])
        taken += amount
        if amount and seats:
            found.append(HandPot(len(found), amount, seats))
        elif amount:
            found[-1] = replace(found[-1], amount=found[-1].amount + amount)
    return [replace(found[0], number=None)] if len(found) == 1 else found


def winners_by_ranking(
    hand: Hand, ranking: Sequence[Sequence[Seat]], *, must_qualify: bool = False
) -> Winners:
    """A seat that is alone in a pot wins it unasked, unless it `must_qualify`, as a low does."""
    ranked: set[Seat] = set()
    for tier in ranking:
        if not tier:
            raise Refusal("Each tier of a ranking needs at least one seat.", code="empty_tier")
        for seat in tier:
            player = hand.at(seat)
            if player is None or player.folded:
                why = "has folded" if player else "was not dealt in"
                raise SeatRefusal(seat, f"{why}, and cannot win.", code="cannot_win")
            if seat in ranked:
                raise Refusal(f"Seat {seat} is in the ranking twice.", code="seat_named_twice")
            ranked.add(seat)

    def best(pot: HandPot) -> tuple[Seat, ...]:
        for tier in ranking:
            if seats := tuple(seat for seat in pot.seats if seat in tier):
                return seats
        return pot.seats if len(pot.seats) == 1 and not must_qualify else ()

    return [best(pot) for pot in pots(hand)]


def winners_by_pot(
    hand: Hand, chosen: Sequence[Sequence[Seat]], *, must_qualify: bool = False
) -> Winners:
    """Fill in what follows: the best hand in one pot is the best in each later pot it is in."""
    winners: Winners = []
    for index, pot in enumerate(pots(hand)):
        picked, name = chosen[index] if index < len(chosen) else (), pot_name(pot.number)
        for seat in picked:
            if seat not in pot.seats:
                raise SeatRefusal(seat, f"cannot win {name}.", code="cannot_win")
        if len(set(picked)) < len(picked):
            raise Refusal(f"A seat is named twice for {name}.", code="seat_named_twice")
        carried = tuple(seat for seat in pot.seats if winners and seat in winners[-1])
        if carried and picked and set(picked) != set(carried):
            predicate = f"has the best hand in {pot_name(index - 1)}, so {name} goes the same way."
            raise SeatRefusal(carried[0], predicate, code="winners_disagree")
        if must_qualify and picked and winners and not winners[-1]:
            predicate = f"has a low in {name}, so {pot_name(index - 1)} has a low too."
            raise SeatRefusal(picked[0], predicate, code="winners_disagree")
        alone = pot.seats if len(pot.seats) == 1 and not must_qualify else ()
        winners.append(carried or tuple(sorted(picked)) or alone)
    return winners


def split(hand: Hand, amount: Chips, winners: Sequence[Seat]) -> list[Share]:
    """Odd chips go one each, clockwise from the button."""
    each, odd = divmod(amount, len(winners))
    in_order = sorted(winners, key=lambda seat: clockwise(hand.positions.button + 1, seat))
    return [Share(seat, each + (index < odd), index < odd) for index, seat in enumerate(in_order)]


def pot_with_last_chips(hand: Hand, all_pots: Sequence[HandPot], seat: Seat) -> int:
    """The index of the pot that an all-in player's last chips went into."""
    paid = {each.seat: each.paid for each in hand.players}
    caps = [min(paid[each] for each in pot.seats) for pot in all_pots]
    return next((index for index, cap in enumerate(caps) if cap >= paid[seat]), len(caps) - 1)
