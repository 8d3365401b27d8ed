"""Checking, folding or calling ahead of the turn. A plan is for one turn of one street."""

from msgspec.structs import replace

from feltside.poker.hand import legal
from feltside.poker.hand.betting import ActionTaken, Betting, StreetEnded
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.poker.table.several import yet_to_act
from feltside.poker.table.state import SeatedPlayer, Table
from feltside.refusal import Refusal


def why_not_call_ahead(hand: Hand, player: HandPlayer) -> Refusal | None:
    if player not in yet_to_act(hand):
        return Refusal("You have acted, and only a raise brings the turn back.", code="has_acted")
    if legal.to_call(hand, player) == player.stack:
        return Refusal("An all-in waits for your turn.", code="all_in_ahead")
    return None


def _stands(seated: SeatedPlayer, betting: Betting) -> bool:
    if (plan := seated.ahead) is None:
        return False
    for each in betting.happened:
        if isinstance(each, StreetEnded):
            return False
        if isinstance(each, ActionTaken) and each.seat == seated.seat:
            return False
    return plan.action == "check_fold" or plan.current_bet == betting.hand.current_bet


def follow_plans(table: Table, betting: Betting) -> None:
    """Plays on for as long as the turn falls to someone who has said what they do."""
    seats = {each.seat: each for each in table.seats}
    while (player := betting.hand.to_act) and _stands(seats[player.seat], betting):
        plan = seats[player.seat].ahead
        if not legal.to_call(betting.hand, player):
            betting.check()
        elif plan and plan.action == "call":
            betting.call()
        else:
            betting.fold()


def without_spent_plans(table: Table, betting: Betting) -> Table:
    """Drops those that were played, that a raise cancelled, or whose street is over."""
    spent = [each for each in table.seats if each.ahead and not _stands(each, betting)]
    return table.seating(*(replace(each, ahead=None) for each in spent)) if spent else table
