"""The state machine, laid out as one table: ``mark += step[state + card]``.

A mark is one integer that holds the state and a position: the cards seen and the sum of their tags.
One addition moves both. A state is the start of its row. In order, the rows are:

- choices, with a column for each band of counts between indices, and then a row of zeros that every
  other state uses for that second lookup;
- states that wait for a card;
- finished rounds, which lead on as a new round does.

States that lead on alike share a row, which keeps the table in the processor's fastest caches.
"""

from functools import cache
from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.rules.counting import full_shoe
from feltside.lab.jit import U, inline_kernel, lean_kernel
from feltside.lab.simulation.choices import CARDS, NEVER
from feltside.lab.simulation.game import COLUMNS, MOST_WON, PLAYER, Game, row_of
from feltside.lab.simulation.state_machine import Choosing, Dealing, OneBox, Split, State

STATE_BITS: Final = 20
STATE: Final = U((1 << STATE_BITS) - 1)
SHIFT: Final = U(STATE_BITS)
SPLITS: Final = 1 << STATE_BITS - 1
"""The state of a round whose pair is split. It has no row, and no other state has its bit."""
_LONGEST_ROUND: Final = 128
_MOST_BANDS: Final = 128
_WIDEST_SUMS: Final = 2000
"""A step moves the position by about this much, and has to fit 32 bits."""


class Steps(NamedTuple):
    step: NDArray[np.int32]
    column: NDArray[np.uint16]
    """A finished round's, by its state. Past the last state, each column stands for itself."""
    rows: NDArray[np.uint16]
    """The count's row, by position."""
    bands: NDArray[np.uint16]
    """The count's band, by position."""
    no_choice: int
    """The row of zeros, which is the first if no index changes a play."""
    passing: int
    """The first of the states that let 0, 1, 2 … cards go by before a new round."""
    first_finished: int
    unit: int
    sums: int
    even: int
    """A position is ``cards * sums + even + tags / unit``."""


@inline_kernel
def after_card(steps: Steps, mark: int, card: int, chooses: bool) -> int:
    mark += U(steps.step[(mark & STATE) + card])
    if chooses:
        row = min(mark & STATE, U(steps.no_choice))
        mark += U(steps.step[row + steps.bands[mark >> SHIFT]])
    return mark


_Row = tuple[int, ...]


class _Graph:
    """Each state as a number, with the numbers that it leads to."""

    def __init__(self, game: Game, indices: list[int]) -> None:
        self.box, self.tags = OneBox(game), game.tags.tolist()
        self.band = {index: band for band, index in enumerate([-NEVER, *indices, NEVER])}
        self.numbers: dict[object, int] = {Split(): 0}
        self.choices: dict[int, tuple[_Row, int]] = {}
        """With the hole card, which the count must leave out."""
        self.waiting: dict[int, _Row] = {}
        self.finished: dict[int, int] = {}
        self.number = cache(self._number)
        self.new_round = self.number(Dealing())

    def _number(self, state: State) -> int:
        if isinstance(state, Split):
            return 0
        if isinstance(state, int):
            self.finished[number := self._name(state)] = state
        elif isinstance(state, Choosing):
            row: _Row = ()
            for low, high in pairwise([-NEVER, *self.box.indices(state), NEVER]):
                chosen = self.number(self.box.at_count(state, low))
                row += (chosen,) * (self.band[high] - self.band[low])
            if len(set(row)) == 1:
                return row[0]
            self.choices[number := self._name((row, self.tags[state.hole]))] = row, state.hole
        else:
            row = tuple([self.number(self.box.after_card(state, card)) for card in range(CARDS)])
            self.waiting[number := self._name(row)] = row
        return number

    def _name(self, what: object) -> int:
        return self.numbers.setdefault(what, len(self.numbers))


@lean_kernel
def _fill_rows(game: Game, rows: NDArray[np.uint16], unit: int, even: int) -> None:
    for cards in range(rows.shape[0]):
        for place in range(rows.shape[1]):
            rows[cards, place] = row_of(game, (place - even) * unit, game.cards - cards, 0)


def steps_for(game: Game) -> Steps | None:
    """None if there can be more than one box, or if the count or its indices need too much room."""
    unit = int(np.gcd.reduce(game.tags))
    totals = game.tags // unit * full_shoe(game.cards // 52)
    even, sums = -int(totals[totals < 0].sum()), int(np.abs(totals).sum()) + 1
    if game.other_players or game.boxes.max() > 1 or game.ace_weight or sums > _WIDEST_SUMS:
        return None
    indices = [index for index in np.unique(game.choices[PLAYER, ..., 1::2]) if index != NEVER]
    if (bands := len(indices) + 1) > _MOST_BANDS:
        return None
    graph = _Graph(game, indices)

    no_choice = bands * len(graph.choices)
    passing = no_choice + bands + CARDS * len(graph.waiting)
    first_finished = passing + CARDS * _LONGEST_ROUND
    if (size := first_finished + CARDS * len(graph.finished)) + COLUMNS > SPLITS:
        return None

    # What each number adds to a mark. A choice is made with the hole card taken back out.
    move = sums + game.tags // unit << STATE_BITS
    mark = np.full(len(graph.numbers), SPLITS)
    holes = [hole for _, hole in graph.choices.values()]
    mark[list(graph.choices)] = np.arange(0, no_choice, bands) - move[holes] * game.hole_card
    mark[list(graph.waiting)] = np.arange(no_choice + bands, passing, CARDS)
    mark[list(graph.finished)] = np.arange(first_finished, size, CARDS)

    new_round = mark[list(graph.waiting[graph.new_round])]
    choices = [mark[list(row)] - mark[number] for number, (row, _) in graph.choices.items()]
    by_card = [
        *mark[list(graph.waiting.values())],
        new_round,
        *np.arange(passing, first_finished - CARDS, CARDS).repeat(CARDS).reshape(-1, CARDS),
        *[new_round] * len(graph.finished),
    ]
    moves = np.array(by_card) + move - np.arange(no_choice + bands, size, CARDS)[:, np.newaxis]
    results = MOST_WON + np.repeat(list(graph.finished.values()), CARDS)

    rows = np.empty((game.cards + 1, sums), dtype=np.uint16)
    _fill_rows(game, rows, unit, even)
    band_of_row = np.searchsorted(indices, game.lowest_count + np.arange(game.rows), side="right")
    return Steps(
        step=np.concatenate([*choices, [0] * bands, moves.ravel()]).astype(np.int32),
        column=np.concatenate([[0] * first_finished, results, range(COLUMNS)]).astype(np.uint16),
        rows=rows.ravel(),
        bands=band_of_row.astype(np.uint16)[rows.ravel()],
        no_choice=no_choice,
        passing=passing,
        first_finished=first_finished,
        unit=unit,
        sums=sums,
        even=even,
    )
