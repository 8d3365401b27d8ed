"""What a finished hand wins or loses. Bets are whole dollars, so every division is exact."""

from feltside.blackjack.rules.hand import Hand, Outcome, is_natural, total_of
from feltside.blackjack.state import Round, Spot
from feltside.money import Cents


def outcome_of(hand: Hand, round_: Round) -> Outcome:
    if hand.surrendered:
        return "surrender"
    if hand.is_bust:
        return "bust"
    if is_natural(round_.dealer):
        return "push" if hand.is_blackjack else "lose"
    if hand.is_blackjack:
        return "blackjack"
    points, dealer = hand.total.points, total_of(round_.dealer).points
    if dealer > 21 or points > dealer:
        return "win"
    return "push" if points == dealer else "lose"


def hand_net(hand: Hand, outcome: Outcome, round_: Round) -> Cents:
    match outcome:
        case "blackjack":
            wins, per = round_.rules.blackjack_payout
            return hand.stake * wins // per
        case "win":
            return hand.stake
        case "push":
            return 0
        case "surrender":
            return -hand.stake // 2
        case "lose" | "bust":
            return -hand.stake


def insurance_net(spot: Spot, round_: Round) -> Cents:
    return 2 * spot.insurance if is_natural(round_.dealer) else -spot.insurance
