"""What the player to act is offered."""

from feltside.poker.amounts import Chips, Unit
from feltside.poker.hand import legal
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.poker.table import several
from feltside.poker.views.presets import presets
from feltside.poker.views.types import HoldemTurn, TurnChoice
from feltside.refusal import sentence


def _raise_label(hand: Hand, least: Chips, most: Chips, unit: Unit) -> str:
    """A raise that has one size says it, and needs no choosing."""
    if least < most:
        return "Raise" if hand.current_bet else "Bet"
    if hand.game.betting == "fixed_limit" and hand.current_bet > hand.last_full_wager:
        return f"Complete to {unit.show(most)}"
    return f"{'Raise to' if hand.current_bet else 'Bet'} {unit.show(most)}"


def _raises_left(hand: Hand) -> int | None:
    if hand.game.betting != "fixed_limit" or len(hand.players) == 2:
        return None
    return hand.max_raises - max(hand.full_wagers - 1, 0)


def _confirm_call_around(hand: Hand, answering: list[HandPlayer]) -> str | None:
    short = sum(legal.to_call(hand, each) == each.stack for each in answering)
    who = "one player" if short == 1 else f"{short} players"
    return f"That puts {who} all-in. Does everyone call?" if short else None


def _choices(
    hand: Hand, player: HandPlayer, owed: Chips, why_not_raise: str | None, unit: Unit
) -> tuple[TurnChoice, ...]:
    show, (least, most) = unit.show, legal.raise_range(hand, player)
    all_in = f"Go all-in for {show(player.stack)}?"
    if player.bet:
        all_in = (
            f"Go all-in for {show(player.stack)} more, {show(player.stack + player.bet)} in all?"
        )
    return (
        TurnChoice("fold", "Fold", None, None if owed else "Checking is free. Fold anyway?"),
        TurnChoice("check", "Check", sentence(legal.why_not_check(hand, player, unit)), None),
        TurnChoice(
            "call",
            f"Call {show(owed)}" if owed else "Call",
            sentence(legal.why_not_call(hand, player)),
            all_in if owed == player.stack else None,
        ),
        TurnChoice(
            "raise",
            "Raise" if why_not_raise else _raise_label(hand, least, most, unit),
            why_not_raise,
            all_in if not why_not_raise and most == player.bet + player.stack else None,
        ),
    )


def turn_view(hand: Hand, unit: Unit) -> HoldemTurn | None:
    if (player := hand.to_act) is None:
        return None
    owed, why_not_raise = legal.to_call(hand, player), sentence(legal.why_not_raise(hand, player))
    least, most = legal.raise_range(hand, player)
    answering = several.to_answer(hand)
    return HoldemTurn(
        seat=player.seat,
        to_call=owed,
        min_raise_to=None if why_not_raise else least,
        max_raise_to=None if why_not_raise else most,
        opens_betting=not hand.current_bet,
        choices=_choices(hand, player, owed, why_not_raise, unit),
        presets=[] if why_not_raise else presets(hand, player),
        raises_left=_raises_left(hand),
        can_check_around=not owed and legal.can_check_around(hand),
        can_fold_ahead=[
            e.seat for e in hand.players if e is not player and legal.can_fold_ahead(hand, e)
        ],
        can_fold_to=several.can_fold_to(hand),
        can_check_to=several.can_check_to(hand),
        to_answer=[each.seat for each in answering],
        confirm_call_around=_confirm_call_around(hand, answering),
    )
