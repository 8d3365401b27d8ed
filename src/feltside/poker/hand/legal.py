"""What a player may do in no-limit betting. Views and commands both ask here."""

from feltside.poker.amounts import Chips, Unit
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.refusal import Refusal


def to_call(hand: Hand, player: HandPlayer) -> Chips:
    return min(hand.current_bet - player.bet, player.stack)


def raise_range(hand: Hand, player: HandPlayer) -> tuple[Chips, Chips]:
    all_in = player.bet + player.stack
    return min(hand.current_bet + hand.min_raise, all_in), all_in


def why_not_check(hand: Hand, player: HandPlayer, unit: Unit) -> Refusal | None:
    owed = to_call(hand, player)
    return Refusal(f"It is {unit.show(owed)} to call.", code="bet_to_answer") if owed else None


def why_not_call(hand: Hand, player: HandPlayer) -> Refusal | None:
    if to_call(hand, player):
        return None
    return Refusal("There is nothing to call.", code="nothing_to_call")


def why_not_raise(hand: Hand, player: HandPlayer) -> Refusal | None:
    if player.bet + player.stack <= hand.current_bet:
        return Refusal("Calling takes the whole stack.", code="too_short_to_raise")
    if not any(each.stack and not each.folded and each is not player for each in hand.players):
        return Refusal("Everyone else is all-in.", code="nobody_to_raise")
    last = player.bet_when_last_acted
    if last is not None and hand.current_bet - last < hand.min_raise:
        return Refusal(
            "An all-in for less than a full raise does not reopen the betting.",
            code="betting_not_reopened",
        )
    return None


def can_check_around(hand: Hand) -> bool:
    return all(each.folded or not to_call(hand, each) for each in hand.players)


def can_fold_ahead(hand: Hand, player: HandPlayer) -> bool:
    """Whether they may yet have a decision to make."""
    return hand.turn is not None and player.stack > 0 and not player.folded
