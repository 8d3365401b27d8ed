"""What the player to act is offered."""

from feltside.poker.amounts import CHIPS, Chips, Unit
from feltside.poker.hand import legal
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.poker.views.types import HoldemTurn, RaisePreset, TurnChoice
from feltside.refusal import sentence


def _presets(
    hand: Hand, player: HandPlayer, least: Chips, most: Chips, unit: Unit
) -> list[RaisePreset]:
    """A pot-sized raise is a call, and then as much again as the pot holds."""
    pot = hand.pot + hand.current_bet - player.bet
    # Nobody bets $1.12 in a game of quarters.
    coin = max(hand.stakes.small_blind, 1)
    half = pot // 2 if unit == CHIPS else (pot + coin) // (2 * coin) * coin
    presets = [RaisePreset("Min", least)] if least < most else []
    for label, to in (("½ pot", hand.current_bet + half), ("Pot", hand.current_bet + pot)):
        if least <= to < most:
            presets.append(RaisePreset(label, to))
    return [*presets, RaisePreset("All-in", most)]


def _choices(
    hand: Hand, player: HandPlayer, owed: Chips, why_not_raise: str | None, unit: Unit
) -> tuple[TurnChoice, ...]:
    show = unit.show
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
            "Raise" if hand.current_bet else "Bet",
            why_not_raise,
            None if why_not_raise else all_in,
        ),
    )


def turn_view(hand: Hand, unit: Unit) -> HoldemTurn | None:
    if (player := hand.to_act) is None:
        return None
    owed, why_not_raise = legal.to_call(hand, player), sentence(legal.why_not_raise(hand, player))
    least, most = legal.raise_range(hand, player)
    return HoldemTurn(
        seat=player.seat,
        to_call=owed,
        min_raise_to=None if why_not_raise else least,
        max_raise_to=None if why_not_raise else most,
        opens_betting=not hand.current_bet,
        choices=_choices(hand, player, owed, why_not_raise, unit),
        presets=[] if why_not_raise else _presets(hand, player, least, most, unit),
        can_check_around=not owed and legal.can_check_around(hand),
        can_fold_ahead=[
            e.seat for e in hand.players if e is not player and legal.can_fold_ahead(hand, e)
        ],
    )
