"""Whose turn it is and what they may do. Views and commands both ask here."""

from typing import Final, NamedTuple

from feltside.blackjack.round.record import Decision
from feltside.blackjack.round.state import Round
from feltside.blackjack.rules import plays
from feltside.blackjack.rules.hand import value_of
from feltside.blackjack.shoe.shoe import Shoe
from feltside.money import Cents

_MOST_SPARE_STAKES: Final = 7


class Turn(NamedTuple):
    spot: int
    hand: int


def turn_in(round_: Round) -> Turn | None:
    for place, spot in enumerate(round_.spots):
        if round_.phase in ("insurance", "surrender"):
            if spot.insurance_open or spot.surrender_open:
                return Turn(place, 0)
            continue
        for index, hand in enumerate(spot.hands):
            if not hand.finished:
                return Turn(place, index)
    return None


def obstacles_at(round_: Round, turn: Turn, bankroll: Cents) -> plays.Obstacles:
    """It names only the actions of this kind of turn."""
    if round_.phase == "insurance":
        return {"insure": None, "decline_insurance": None}
    if round_.phase == "surrender":
        return {"surrender": None, "decline_surrender": None}
    hands = round_.spots[turn.spot].hands
    return plays.obstacles(round_.rules, hands[turn.hand], len(hands), bankroll, round_.dealer[0])


def unseen_cards(shoe: Shoe, round_: Round | None) -> list[int]:
    """Counts by value of all that no player has seen. The hole card is one of them."""
    counts = list(shoe.remaining())
    if round_ and round_.hole_hidden:
        counts[value_of(round_.dealer[1]) - 1] += 1
    return counts


def decision_at(
    round_: Round, turn: Turn, shoe: Shoe, bankroll: Cents, blocked: plays.Obstacles
) -> Decision:
    spot = round_.spots[turn.spot]
    hand = spot.hands[turn.hand]
    return Decision(
        cards=hand.cards,
        upcard=round_.dealer[0],
        unseen=tuple(unseen_cards(shoe, round_)),
        actions=tuple([action for action, obstacle in blocked.items() if obstacle is None]),
        stake=hand.stake,
        hands=len(spot.hands),
        spare_stakes=min(bankroll // hand.stake, _MOST_SPARE_STAKES),
    )
