"""What a finished hand wins or loses. Bets are whole dollars, so every division is exact."""

from collections.abc import Sequence
from typing import Final

from feltside.blackjack.rules.hand import Hand, Outcome, is_natural, total_of
from feltside.blackjack.rules.house_rules import Rules
from feltside.cards import Card
from feltside.money import Cents, dollars

INSURANCE_PAYS: Final = 2


def settle_hands(
    hands: Sequence[Hand], dealer: tuple[Card, ...], rules: Rules
) -> list[tuple[Outcome, Cents]]:
    """How each of one seat's hands ends, and what it wins."""
    outcomes = [_outcome_of(hand, dealer, rules) for hand in hands]
    if rules.original_bets_only and is_natural(dealer):
        bet = hands[0].stake // 2 if hands[0].doubled else hands[0].stake
        given_back: tuple[Outcome, Cents] = ("push", 0)
        return [(outcomes[0], hand_net(bet, outcomes[0], rules)), *[given_back] * (len(hands) - 1)]
    return [(how, hand_net(h.stake, how, rules)) for h, how in zip(hands, outcomes, strict=True)]


def _outcome_of(hand: Hand, dealer: tuple[Card, ...], rules: Rules) -> Outcome:
    if hand.surrendered:
        return "surrender"
    if hand.is_bust:
        return "bust"
    if is_natural(dealer):
        return "push" if hand.is_blackjack else "lose"
    if hand.is_blackjack:
        return "blackjack"
    points, to_beat = hand.total.points, total_of(dealer).points
    if to_beat > 21 or points > to_beat or rules.is_charlie(len(hand.cards)):
        return "win"
    return "push" if points == to_beat else "lose"


def hand_net(stake: Cents, outcome: Outcome, rules: Rules) -> Cents:
    match outcome:
        case "blackjack":
            wins, per = rules.blackjack_payout
            return stake * wins // per
        case "win":
            return stake
        case "push":
            return 0
        case "surrender":
            return -stake // 2
        case "lose" | "bust":
            return -stake


def net_per_unit(outcome: Outcome, rules: Rules) -> float:
    return hand_net(dollars(1), outcome, rules) / dollars(1)


def insurance_cost(bet: Cents) -> Cents:
    return bet // 2


def insurance_net(insurance: Cents, dealer: tuple[Card, ...]) -> Cents:
    return INSURANCE_PAYS * insurance if is_natural(dealer) else -insurance
