"""The fast way to play one box from a continuous shuffler, where each round has a new shoe.

Setting a shoe up costs more than its round, so only its top cards are found, for many at once. A
split, or a round that needs more cards, is played again from the whole shoe by `rounds.py`.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from feltside.lab.jit import Signed, U, inline_kernel, kernel
from feltside.lab.simulation.game import COLUMNS, MOST_WON, SAT_OUT, Game
from feltside.lab.simulation.rounds import Cells, play_round
from feltside.lab.simulation.shoes import GOLDEN, TOP_CARDS, Shoe, find_top_cards, new_shoe
from feltside.lab.simulation.steps import SPLITS, STATE, STATE_BITS, Steps, after_card

_AT_ONCE: Final = 256


@inline_kernel
def _deal_top_cards(
    game: Game, steps: Steps, tops: NDArray[np.uint16], marks: NDArray[np.uint64], chooses: bool
) -> None:
    start = U(steps.even << STATE_BITS | steps.passing)
    marks[:] = start
    for place in range(TOP_CARDS):
        for shoe in range(U(_AT_ONCE)):
            # A round that is over takes its card in vain, which is cheaper than a branch.
            over = U(0) - U(marks[shoe] & STATE >= U(steps.first_finished))
            card = game.fresh[tops[place, shoe]]
            mark = after_card(steps, marks[shoe] & ~over | start & over, card, chooses)
            marks[shoe] = mark & ~over | marks[shoe] & over


@kernel
def play_new_shoes(game: Game, steps: Steps, shoe: Shoe, key: int, cells: Cells) -> None:
    """Fill the cells, with a shoe for each."""
    row = Signed(steps.rows[steps.even])
    if row < game.enter_from:
        cells[:] = row * COLUMNS + SAT_OUT
        return
    tops, marks = np.empty((TOP_CARDS, _AT_ONCE), np.uint16), np.empty(_AT_ONCE, np.uint64)
    for first in range(0, len(cells), _AT_ONCE):
        find_top_cards(game, key, tops)
        # Two copies of the loop, so that one is free of choices.
        if steps.no_choice:
            _deal_top_cards(game, steps, tops, marks, True)
        else:
            _deal_top_cards(game, steps, tops, marks, False)
        for index in range(U(min(_AT_ONCE, len(cells) - first))):
            state = marks[index] & STATE
            if U(steps.first_finished) <= state < U(SPLITS):
                column = Signed(steps.column[state])
            else:
                new_shoe(game, shoe, key)
                play_round(game, shoe, Signed(1))
                column = MOST_WON + shoe.won[0]
            cells[U(first) + index] = row * COLUMNS + column
            key += GOLDEN
