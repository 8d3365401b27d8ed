"""One plain sentence on why basic strategy plays as it does."""

from collections.abc import Sequence

from feltside.blackjack.rules.hand import is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Action
from feltside.lab.wording import name_upcard


def explain(play: Action, cards: Sequence[str], upcard: str, charlie: int = 0) -> str:
    points, soft = total_of(cards)
    shown = name_upcard(upcard)
    weak = 2 <= value_of(upcard) <= 6
    match play:
        case "surrender":
            return f"Played out against {shown}, {points} loses more than the half you give up."
        case "decline_surrender":
            return f"Even if {shown} may hide a blackjack, playing on loses less than half the bet."
        case "split":
            return _why_split(value_of(cards[0]), shown, weak)
        case "double":
            return _why_double(points, soft, shown, weak)
        case "hit" if len(cards) + 1 == charlie:
            return f"Any card that does not bust makes {charlie}, and wins at once."
        case "hit" if len(cards) + 2 == charlie and (soft or (weak and points >= 12)):
            return f"Two more cards make {charlie} and win, which is worth the risk."
        case "hit" if is_pair(cards) and soft and charlie:
            return f"Two aces are the best start there is towards {charlie} cards, which win."
        case "hit":
            return _why_hit(points, soft, shown, weak)
        case _:
            return _why_stand(cards, shown, weak)


def _why_split(card: int, shown: str, weak: bool) -> str:
    if card == 1:
        return "Together two aces make only 12, and apart each starts a hand on 11."
    if card == 8:
        return "Sixteen is the worst total there is, and two hands starting on 8 do better."
    if weak:
        return f"The dealer often busts from {shown}, so it pays to have two hands out."
    return f"Against {shown}, two hands starting on {card} do better than one {2 * card}."


def _why_double(points: int, soft: bool, shown: str, weak: bool) -> str:
    if soft:
        return f"One card cannot bust soft {points}, and the dealer often busts from {shown}."
    if weak:
        return f"One card often makes {points} a strong hand, and {shown} is a weak start."
    return f"With one more card, {points} beats {shown} often enough to double the bet."


def _why_hit(points: int, soft: bool, shown: str, weak: bool) -> str:
    if soft and points >= 18:
        return f"Against {shown}, {points} is not enough, and one card cannot bust a soft hand."
    if soft:
        return f"One card cannot bust soft {points}, and it is too low to stand on."
    if points <= 11:
        return f"No card can bust {points}, so take one and see where you are."
    if weak:
        return (
            f"Few cards bust {points}, and {shown} does not bust the dealer often enough to wait."
        )
    return f"The dealer usually reaches 17 or more from {shown}, so {points} must risk a card."


def _why_stand(cards: Sequence[str], shown: str, weak: bool) -> str:
    points, soft = total_of(cards)
    if is_pair(cards) and soft:
        return "This split ace may take no more cards, so it has to stand."
    if is_pair(cards) and points >= 18:
        return f"Against {shown}, one hand of {points} is worth more than two of {points // 2}."
    if points >= 19 or soft:
        return f"Another card is more likely to hurt {points} than to help it."
    if points >= 17:
        return f"Most cards bust {points}, so a draw loses more than it saves."
    if weak:
        return f"The dealer often busts from {shown}, so do not risk busting first."
    return f"So many cards bust {points} that it loses a little less by standing."
