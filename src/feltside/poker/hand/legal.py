"""What a player may do at each limit. Views and commands both ask here."""

from feltside.poker.amounts import Chips, Unit
from feltside.poker.hand.games import why_no_board
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.poker.words import counted
from feltside.refusal import Refusal


def to_call(hand: Hand, player: HandPlayer) -> Chips:
    return min(hand.current_bet - player.bet, player.stack)


def pot_raise_to(hand: Hand, player: HandPlayer) -> Chips:
    """A call, and then as much again as the pot holds, as pot limit counts it (TDA 54)."""
    pot = hand.pot
    if hand.on_first_street:
        pot = sum([each.bet for each in hand.players]) + hand.blinds_not_bet
    return hand.current_bet + pot + hand.current_bet - player.bet


def raise_range(hand: Hand, player: HandPlayer) -> tuple[Chips, Chips]:
    all_in, least = player.bet + player.stack, hand.current_bet + hand.min_raise
    if hand.game.betting == "fixed_limit":
        least = most = hand.last_full_wager + hand.min_raise
    elif hand.game.betting == "pot_limit":
        most = max(least, pot_raise_to(hand, player))
    else:
        most = all_in
    return min(least, all_in), min(most, all_in)


def is_full_raise(hand: Hand, rise: Chips) -> bool:
    """In fixed limit, half a bet counts as one."""
    return rise * (2 if hand.game.betting == "fixed_limit" else 1) >= hand.min_raise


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
    if hand.full_wagers > hand.max_raises and len(hand.players) > 2:
        message = f"The betting is capped at a bet and {counted(hand.max_raises, 'raise')}."
        return Refusal(message, code="betting_capped")
    last = player.bet_when_last_acted
    if last is not None and not is_full_raise(hand, hand.current_bet - last):
        enough = "half a bet" if hand.game.betting == "fixed_limit" else "a full raise"
        return Refusal(
            f"An all-in for less than {enough} does not reopen the betting.",
            code="betting_not_reopened",
        )
    return None


def why_not_run_again(hand: Hand) -> Refusal | None:
    if reason := why_no_board(hand.game, "Running it twice"):
        return reason
    if not hand.at_showdown:
        return Refusal("The betting is not over yet.", code="betting_not_over")
    if hand.double_board:
        return Refusal("This hand has two boards already.", code="cannot_run_again")
    if hand.street == hand.game.rules.streets[-1]:
        return Refusal("The whole board is out already.", code="cannot_run_again")
    return None


def can_start(hand: Hand, player: HandPlayer) -> bool:
    """In stud. An absent player's hand is dead, but its upcard still owes the bring-in."""
    return not player.folded or (player.dead and hand.on_first_street)


def can_check_around(hand: Hand) -> bool:
    return all(each.folded or not to_call(hand, each) for each in hand.players)


def can_fold_ahead(hand: Hand, player: HandPlayer) -> bool:
    """Whether they may yet have a decision to make."""
    return not hand.at_showdown and player.stack > 0 and not player.folded
