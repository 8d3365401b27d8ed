"""Pots, derived from what each player paid, and how they are shared."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Value
from feltside.holdem.button import clockwise
from feltside.holdem.events import PotShare
from feltside.holdem.settings import Chips, Seat
from feltside.holdem.state import Hand, Table
from feltside.refusal import Refusal

Winners = list[tuple[Seat, ...]]
"""For each pot, main pot first. Empty where nobody has been chosen yet."""


class Pot(Value, frozen=True):
    label: str
    amount: Chips
    seats: tuple[Seat, ...]
    """Those that can win it, rising."""


def pots(hand: Hand) -> list[Pot]:
    """Main pot first, without this street's bets."""
    paid = [each.paid for each in hand.contenders]
    live = [each for each in hand.contenders if not each.folded]
    caps = sorted({each.paid for each in live if not each.stack and not each.bet})
    found: list[Pot] = []
    taken = 0
    for cap in (*caps, max(paid) + 1):
        amount = hand.dead + sum([min(chips, cap) for chips in paid]) - taken
        seats = tuple([each.seat for each in live if each.stack or each.bet or each.paid >= cap])
        taken += amount
        if amount and seats:
            found.append(Pot(f"Side pot {len(found)}" if found else "Main pot", amount, seats))
        elif amount:
            found[-1] = replace(found[-1], amount=found[-1].amount + amount)
    return [replace(found[0], label="Pot")] if len(found) == 1 else found


def named(pot: Pot) -> str:
    """The pot as it is called in the middle of a sentence."""
    return pot.label.lower() if pot.label.startswith("Side") else f"the {pot.label.lower()}"


def winners_by_ranking(table: Table, hand: Hand, ranking: Sequence[Sequence[Seat]]) -> Winners:
    ranked: set[Seat] = set()
    for tier in ranking:
        if not tier:
            raise Refusal("Each tier of a ranking needs at least one seat.")
        for seat in tier:
            player = table.at(seat)
            contender = hand.contender(player.id)
            if contender is None or contender.folded:
                why = "has folded" if contender else "was not dealt in"
                raise Refusal(f"{player.name} {why}, and cannot win.")
            if seat in ranked:
                raise Refusal(f"Seat {seat} is in the ranking twice.")
            ranked.add(seat)

    def best(pot: Pot) -> tuple[Seat, ...]:
        for tier in ranking:
            if seats := tuple(seat for seat in pot.seats if seat in tier):
                return seats
        return pot.seats if len(pot.seats) == 1 else ()

    return [best(pot) for pot in pots(hand)]


def winners_by_pot(table: Table, hand: Hand, chosen: Sequence[Sequence[Seat]]) -> Winners:
    """Fill in what follows: the best hand in one pot is the best in each later pot it is in."""
    all_pots = pots(hand)
    if len(chosen) > len(all_pots):
        raise Refusal(f"Winners were given for {len(chosen)} pots, out of {len(all_pots)}.")
    winners: Winners = []
    for index, pot in enumerate(all_pots):
        picked = chosen[index] if index < len(chosen) else ()
        for seat in picked:
            if seat not in pot.seats:
                raise Refusal(f"{table.at(seat).name} cannot win {named(pot)}.")
        if len(set(picked)) < len(picked):
            raise Refusal(f"A seat is named twice for {named(pot)}.")
        carried = tuple(seat for seat in pot.seats if winners and seat in winners[-1])
        if carried and picked and set(picked) != set(carried):
            raise Refusal(
                f"{table.at(carried[0]).name} has the best hand in {named(all_pots[index - 1])}, "
                f"so {named(pot)} goes the same way."
            )
        alone = pot.seats if len(pot.seats) == 1 else ()
        winners.append(carried or tuple(sorted(picked)) or alone)
    return winners


def split(table: Table, hand: Hand, pot: Pot, winners: Sequence[Seat]) -> tuple[PotShare, ...]:
    """Odd chips go one each, clockwise from the button."""
    each, odd = divmod(pot.amount, len(winners))
    in_order = sorted(winners, key=lambda seat: clockwise(hand.positions.button + 1, seat))
    return tuple(
        PotShare(seat, table.at(seat).name, each + (index < odd), index < odd)
        for index, seat in enumerate(in_order)
    )
