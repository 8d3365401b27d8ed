"""Straddles: live blinds, each twice the last, from the seats after the big blind."""

from collections.abc import Container, Iterator, Mapping

from feltside.poker.amounts import Chips, Unit
from feltside.poker.hand.games import PokerGame
from feltside.poker.hand.state import Hand, HandPlayer, Seat, SeatRefusal, clockwise
from feltside.poker.words import counted
from feltside.refusal import Refusal, refuse

MissedBlinds = Mapping[Seat, tuple[bool, bool]]
"""Who owes a small blind, and who a big one."""


def why_no_straddles(game: PokerGame) -> Refusal | None:
    if game.betting == "fixed_limit":
        return Refusal("There are no straddles in fixed limit.", code="cannot_straddle")
    return None


def _in_order(hand: Hand) -> Iterator[tuple[HandPlayer, Chips]]:
    blinds = (hand.positions.small_blind, hand.positions.big_blind)
    others = [each for each in hand.players if each.seat not in blinds]
    others.sort(key=lambda each: clockwise(hand.positions.big_blind, each.seat))
    for number, player in enumerate(others if len(hand.players) > 2 else (), 1):
        yield player, hand.stakes.big_blind * 2**number


def possible(hand: Hand, missed: MissedBlinds, dead: Container[Seat]) -> dict[Seat, Chips]:
    """Those that could be posted in a hand that is about to begin, in order."""
    found, stakes = {}, hand.stakes
    for player, chips in _in_order(hand):
        owes_small, _ = missed.get(player.seat, (False, False))
        left = player.stack - stakes.ante - stakes.small_blind * owes_small
        if left < chips or player.seat in dead:
            break
        found[player.seat] = chips
    return found


def wanted(
    hand: Hand, count: int, missed: MissedBlinds, dead: Container[Seat], unit: Unit
) -> dict[Seat, Chips]:
    if not count:
        return {}
    refuse(why_no_straddles(hand.game))
    if len(hand.players) == 2:
        raise Refusal("There are no straddles heads-up.", code="cannot_straddle")
    seats, found = list(_in_order(hand)), possible(hand, missed, dead)
    if count > len(seats):
        message = f"The seats outside the blinds can post only {counted(len(seats), 'straddle')}."
        raise Refusal(message, code="cannot_straddle")
    if count > len(found):
        player, chips = seats[len(found)]
        why = "is absent, and cannot" if player.seat in dead else "has too few chips to"
        raise SeatRefusal(
            player.seat, f"{why} straddle for {unit.show(chips)}.", code="cannot_straddle"
        )
    return dict(list(found.items())[:count])
