"""Rules and strategy, compiled to one table: ``mark += step[state + card]``.

A state is all that still matters about a round. Finished rounds are states too, and lead on as a
new round does, so a shoe is played by one lookup a card. Only a split leaves the table: its hands
are played by the small arrays beside it.

A mark is one integer that holds the place in the shoe, the Hi-Lo running count and the state, so
that one addition moves all three.

Here a card is its value less one. A hand is its hard total, plus `ACE` if it has an ace that can
still count 11.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.rules.counting import HI_LO
from feltside.blackjack.rules.house_rules import Play, Rules
from feltside.blackjack.rules.payouts import hand_net
from feltside.game import Value
from feltside.lab.exact.chart import pair_plays, strategy_chart, total_plays

ACE: Final = 32
HANDS: Final = 2 * ACE
TENTHS: Final = 10
"""Results are in tenths of the bet, which makes every payout whole."""
MOST_WON: Final = 8 * TENTHS
"""Four hands, each doubled."""
STAND, HIT, DOUBLE = 0, 1, 2
CARDS: Final = 10
NO_HOLE_CARD: Final = 10

STATE_BITS: Final = 16
SPLIT: Final = 1 << STATE_BITS - 1
"""A state with this bit has no row. It holds the pair, the upcard and the hole card."""
COUNT_BITS: Final = 9
EVEN_COUNT: Final = 1 << COUNT_BITS - 1


class StateMachine(NamedTuple):
    step: NDArray[np.uint32]
    """A state is the start of its row. Finished rounds come first."""
    move: NDArray[np.uint32]
    """By card: what it adds to a mark, apart from the state."""
    first_unfinished: int
    result: NDArray[np.int16]
    """What a finished round won, by its state; then each result that a split can have."""
    plus: NDArray[np.uint8]
    """By hand and card."""
    points: NDArray[np.uint8]
    dealer_draws: NDArray[np.bool_]
    split_plays: NDArray[np.uint8]
    """By upcard and hand, for two cards and then for more."""
    pair_plays: NDArray[np.uint8]
    """By upcard and card, for a pair that cannot be split again."""
    max_hands: NDArray[np.uint8]
    """By the pair's card."""


def _plus(hand: int, card: int) -> int:
    hard = hand % ACE + card + 1
    return hard + ACE if hard <= 11 and (hand >= ACE or card == 0) else min(hard, 22)


def _points(hand: int) -> int:
    return hand - ACE + 10 if hand >= ACE else hand


def _hand(*cards: int) -> int:
    return _plus(_hand(*cards[:-1]), cards[-1]) if cards else 0


class _Dealing(Value, frozen=True):
    cards: tuple[int, ...]


class _Playing(Value, frozen=True):
    hand: int
    doubled: bool
    upcard: int
    dealer: int


class _Waiting(Value, frozen=True):
    """For the dealer's next card. `points` is 22 for a bust hand and 0 for a blackjack."""

    points: int
    stakes: int
    dealer: int
    first_card: bool


class _Split(Value, frozen=True):
    card: int
    upcard: int
    hole: int


_State = _Dealing | _Playing | _Waiting | _Split | int
"""An `int` is a finished round's result."""


class _Round:
    """One card's effect on a round."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.chart = rules, strategy_chart(rules)
        self.blackjack = hand_net(TENTHS, "blackjack", rules)
        self.surrender = hand_net(TENTHS, "surrender", rules)

    def after(self, state: _State, card: int) -> _State:
        match state:
            case _Dealing(cards) if len(cards) < 2 + self.rules.hole_card:
                if len(cards) == 2:  # The order of the player's cards no longer matters.
                    return _Dealing((min(cards[0], card), cards[1], max(cards[0], card)))
                return _Dealing((*cards, card))
            case _Dealing(cards):
                return self._dealt(*(*cards, card))
            case _Playing(hand, doubled, upcard, dealer):
                hand = _plus(hand, card)
                if doubled or _points(hand) >= 21 or self.later_play(hand, upcard) == "stand":
                    return self._stood(_points(hand), 1 + doubled, upcard, dealer)
                return _Playing(hand, False, upcard, dealer)
            case _Waiting(points, stakes, dealer, first_card):
                dealer = _plus(dealer, card)
                if first_card and _points(dealer) == 21:
                    return -stakes * TENTHS if points else 0
                return self._dealer_plays(points, stakes, dealer) if points else self.blackjack
        raise AssertionError(f"No card follows {state}.")

    def later_play(self, hand: int, upcard: int) -> Play:
        return self._plays(hand, upcard)[-1]

    def first_play(self, hand: int, upcard: int, pair: int | None, barred: set[Play]) -> Play:
        plays = self._plays(hand, upcard) if pair is None else self._pair_plays(pair, upcard)
        return next(play for play in plays if play not in barred)

    def _plays(self, hand: int, upcard: int) -> tuple[Play, ...]:
        return total_plays(self.chart, _points(hand), hand >= ACE, upcard + 1)

    def _pair_plays(self, card: int, upcard: int) -> tuple[Play, ...]:
        return pair_plays(self.chart, card + 1, upcard + 1)

    def _dealt(self, first: int, upcard: int, second: int, hole: int = NO_HOLE_CARD) -> _State:
        hand = _hand(first, second)
        dealer = _hand(upcard) if hole == NO_HOLE_CARD else _hand(upcard, hole)
        if _points(dealer) == 21:
            return 0 if _points(hand) == 21 else -TENTHS
        if _points(hand) == 21:
            return self.blackjack if self.rules.hole_card else _Waiting(0, 1, dealer, True)
        match self.first_play(hand, upcard, first if first == second else None, set()):
            case "surrender":
                return self.surrender
            case "split":
                return _Split(first, upcard, hole)
            case "stand":
                return self._stood(_points(hand), 1, upcard, dealer)
            case play:
                return _Playing(hand, play == "double", upcard, dealer)

    def _stood(self, points: int, stakes: int, upcard: int, dealer: int) -> _State:
        points = max(points, 16)  # All totals below 17 fare alike.
        if self.rules.hole_card:
            return self._dealer_plays(points, stakes, dealer)
        return _Waiting(points, stakes, _hand(upcard), True)

    def _dealer_plays(self, points: int, stakes: int, dealer: int) -> _State:
        if points > 21:
            return -stakes * TENTHS
        if self.rules.dealer_draws(_points(dealer), dealer >= ACE):
            return _Waiting(points, stakes, dealer, False)
        to_beat = _points(dealer) % 22
        return stakes * TENTHS * ((points > to_beat) - (points < to_beat))


def _number_states(game: _Round, results: Sequence[int]) -> list[tuple[int, ...]]:
    """A row of next states for each state.

    States that lead on alike share a row, which keeps the table in the processor's fastest cache.
    """
    rows: dict[tuple[int, ...], int] = {}

    def row_of(state: _State) -> tuple[int, ...]:
        return tuple(number(game.after(state, card)) for card in range(CARDS))

    @cache
    def number(state: _State) -> int:
        if isinstance(state, int):
            return CARDS * results.index(state)
        if isinstance(state, _Split):
            return SPLIT | state.card << 8 | state.upcard << 4 | state.hole
        row = row_of(state)
        return rows.setdefault(row, CARDS * (len(results) + len(rows)))

    new_round = row_of(_Dealing(()))
    return [new_round] * len(results) + list(rows)


@lru_cache(maxsize=8)
def compile_rules(rules: Rules) -> StateMachine:
    game = _Round(rules)
    finished = [-2 * TENTHS, -TENTHS, game.surrender, 0, TENTHS, game.blackjack, 2 * TENTHS]
    rows = np.array(_number_states(game, finished))
    changes = rows - CARDS * np.arange(len(rows))[:, np.newaxis]

    barred: set[Play] = {"split", "surrender"}
    if not rules.double_after_split:
        barred.add("double")
    codes = {"stand": STAND, "hit": HIT, "double": DOUBLE}
    split_plays = np.full((CARDS, HANDS, 2), STAND, dtype=np.uint8)
    pairs = np.full((CARDS, CARDS), STAND, dtype=np.uint8)
    for upcard in range(CARDS):
        for hand in (*range(5, 21), *range(ACE + 3, ACE + 11)):
            split_plays[upcard, hand, 0] = codes[game.first_play(hand, upcard, None, barred)]
            split_plays[upcard, hand, 1] = codes[game.later_play(hand, upcard)]
        for card in range(1, CARDS):
            pairs[upcard, card] = codes[game.first_play(_hand(card, card), upcard, card, barred)]

    move = (1 << COUNT_BITS) + np.array(HI_LO) << STATE_BITS
    every_hand = range(HANDS)
    return StateMachine(
        step=(move + changes).astype(np.uint32).ravel(),
        move=move.astype(np.uint32),
        first_unfinished=CARDS * len(finished),
        result=np.array([*np.repeat(finished, CARDS), *range(-MOST_WON, MOST_WON + 1)], np.int16),
        plus=np.array([[_plus(h, card) for card in range(CARDS)] for h in every_hand], np.uint8),
        points=np.array([_points(hand) for hand in every_hand], dtype=np.uint8),
        dealer_draws=np.array([rules.dealer_draws(_points(h), h >= ACE) for h in every_hand]),
        split_plays=split_plays,
        pair_plays=pairs,
        max_hands=np.array([rules.hand_limit(aces=card == 0) for card in range(CARDS)], np.uint8),
    )
