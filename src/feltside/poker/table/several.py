"""Whose turns can be taken together: "folds to Dana", "everyone calls", "the rest fold"."""

from itertools import takewhile

from feltside.poker.hand import legal
from feltside.poker.hand.state import Hand, HandPlayer, Seat


def yet_to_act(hand: Hand) -> list[HandPlayer]:
    """In turn, from the player to act: those who are still to be asked if nobody raises."""
    if hand.turn is None:
        return []
    return [
        each
        for each in hand.players[hand.turn :] + hand.players[: hand.turn]
        if not each.folded
        and each.stack
        and (each.bet_when_last_acted is None or each.bet < hand.current_bet)
    ]


def to_answer(hand: Hand) -> list[HandPlayer]:
    """Those in a row who face the bet. A blind who can check ends the row, and keeps the option."""
    return list(takewhile(lambda each: legal.to_call(hand, each), yet_to_act(hand)))


def _has_a_turn(hand: Hand, player: HandPlayer, folding: list[HandPlayer]) -> bool:
    rivals = [each for each in hand.still_in if each is not player and each not in folding]
    return any(each.stack or each.bet > player.bet for each in rivals)


def can_fold_to(hand: Hand) -> list[Seat]:
    """Nobody is folded who could check for nothing."""
    waiting = yet_to_act(hand)[: len(to_answer(hand)) + 1]
    return [e.seat for at, e in enumerate(waiting) if at and _has_a_turn(hand, e, waiting[:at])]


def can_check_to(hand: Hand) -> list[Seat]:
    return [each.seat for each in yet_to_act(hand)[1:]] if legal.can_check_around(hand) else []
