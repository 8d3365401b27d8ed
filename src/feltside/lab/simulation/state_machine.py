"""A round of one box, as states that lead to one another by cards and by counts.

A state is all that still matters about a round. A split is left to `rounds.py`.
"""

from typing import Final

from feltside.game import Value
from feltside.lab.simulation.choices import (
    BEFORE_PEEK,
    BUST,
    DOUBLE,
    FIRST,
    INSURANCE,
    INSURE,
    MOST_CARDS,
    NEVER,
    PAIR,
    SPLIT,
    STAND,
    SURRENDER,
    THREE_CARDS,
    points,
)
from feltside.lab.simulation.game import PLAYER, TENTHS, Game

NO_HOLE_CARD: Final = -1
_HALF: Final = TENTHS // 2
# In place of a hand's points, once the dealer's total no longer matters to it.
_NATURAL, _SURRENDERED, _CHARLIE = 23, 24, 25


class Dealing(Value, frozen=True):
    cards: tuple[int, ...] = ()


class Choosing(Value, frozen=True):
    """What follows depends on the count, and takes no card."""

    hand: int
    cards: int
    upcard: int
    hole: int
    insured: bool


class _Drawing(Value, frozen=True):
    hand: int
    cards: int
    upcard: int
    hole: int
    insured: bool
    doubled: bool


class _Waiting(Value, frozen=True):
    """For the dealer's next card."""

    points: int
    stakes: int
    dealer: int
    insured: bool
    for_second_card: bool


class Split(Value, frozen=True):
    pass


State = Dealing | Choosing | _Drawing | _Waiting | Split | int
"""An `int` is a finished round's result."""


class OneBox:
    def __init__(self, game: Game) -> None:
        self.hole_card, self.original_bets_only = bool(game.hole_card), game.original_bets_only
        self.blackjack, self.charlie = int(game.blackjack), int(game.charlie)
        self.plus: list[list[int]] = game.plus.tolist()
        self.dealer_draws: list[bool] = game.dealer_draws.tolist()
        self.choices: list[list[list[list[int]]]] = game.choices[PLAYER].tolist()

    def after_card(self, state: State, card: int) -> State:
        match state:
            case _Drawing(hand, cards, upcard, hole, insured, doubled):
                hand, cards = self.plus[hand][card], cards + 1
                if doubled or hand == BUST:
                    return self._stood(points(hand), 1 + doubled, upcard, hole, insured)
                if cards == self.charlie:
                    return self._stood(_CHARLIE, 1, upcard, hole, insured)
                return Choosing(hand, cards if self.charlie < NEVER else 3, upcard, hole, insured)
            case _Waiting(held, stakes, dealer, insured, for_second_card):
                dealer = self.plus[dealer][card]
                if for_second_card and points(dealer) == 21:
                    return self._against_blackjack(held, stakes, insured)
                return self._dealer_plays(held, stakes, dealer, insured)
            case Dealing(cards) if len(cards) < 2 + self.hole_card:
                if len(cards) == 2:  # The order of the player's cards no longer matters.
                    return Dealing((min(cards[0], card), cards[1], max(cards[0], card)))
                return Dealing((*cards, card))
            case Dealing(cards):
                first, upcard, second, hole, *_ = *cards, card, NO_HOLE_CARD
                hand = PAIR + first if first == second else self._two_cards(first, second)
                return Choosing(hand, 2, upcard, hole, False)
        raise AssertionError(f"No card follows {state}.")

    def indices(self, state: Choosing) -> list[int]:
        """The counts at which the choice may change."""
        cells = [self._cell(moment, state) for moment in self._moments(state)]
        return sorted({index for cell in cells for index in cell[1::2] if index != NEVER})

    def at_count(self, state: Choosing, count: int) -> State:
        plays = []
        for moment in self._moments(state):
            cell = self._cell(moment, state)
            plays.append(cell[2 * sum(index <= count for index in cell[1::2])])
        hand, upcard, hole = state.hand, state.upcard, state.hole
        if hand >= PAIR:
            hand = self._two_cards(hand - PAIR, hand - PAIR)
        insured, held = state.insured or INSURE in plays, points(hand)
        if state.cards == 2:
            held = _SURRENDERED if plays[1] == SURRENDER else _NATURAL if held == 21 else held
            if self.hole_card and points(self._two_cards(upcard, hole)) == 21:
                return self._against_blackjack(held, 1, insured)
        play = plays[-1]
        if play == STAND or held > 21:
            return self._stood(held, 1, upcard, hole, insured)
        if play == SURRENDER:
            return self._stood(_SURRENDERED, 1, upcard, hole, insured)
        if play == SPLIT:
            return Split()
        return _Drawing(hand, state.cards, upcard, hole, insured, play == DOUBLE)

    def _moments(self, state: Choosing) -> tuple[int, ...]:
        if state.cards == 2:
            return INSURANCE, BEFORE_PEEK, FIRST
        return (THREE_CARDS + min(state.cards, MOST_CARDS) - 3,)

    def _cell(self, moment: int, state: Choosing) -> list[int]:
        return self.choices[moment][state.upcard][0 if moment == INSURANCE else state.hand]

    def _two_cards(self, first: int, second: int) -> int:
        return self.plus[self.plus[0][first]][second]

    def _stood(self, held: int, stakes: int, upcard: int, hole: int, insured: bool) -> State:
        held = max(held, 16)  # All totals below 17 fare alike.
        if self.hole_card:
            return self._dealer_plays(held, stakes, self._two_cards(upcard, hole), insured)
        return _Waiting(held, stakes, self.plus[0][upcard], insured, True)

    def _against_blackjack(self, held: int, stakes: int, insured: bool) -> int:
        lost = TENTHS * (1 if self.original_bets_only else stakes)
        return TENTHS * insured - {_NATURAL: 0, _SURRENDERED: _HALF}.get(held, lost)

    def _dealer_plays(self, held: int, stakes: int, dealer: int, insured: bool) -> State:
        if held > 21:
            won = {_NATURAL: self.blackjack, _SURRENDERED: -_HALF, _CHARLIE: TENTHS}
            return won.get(held, -stakes * TENTHS) - _HALF * insured
        if self.dealer_draws[dealer]:
            return _Waiting(held, stakes, dealer, insured, False)
        to_beat = points(dealer) % BUST
        return stakes * TENTHS * ((held > to_beat) - (held < to_beat)) - _HALF * insured
