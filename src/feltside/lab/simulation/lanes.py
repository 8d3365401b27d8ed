"""The fast way to play one box: a lookup for each card, and no branch to guess.

Each lookup has to wait for the one before, so six shoes are played side by side, in lanes, to keep
the processor busy. A split, or a last round that outruns the shuffle, is played again from its
first card by `rounds.py`, and the lane then lets those cards go by.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from feltside.lab.jit import Signed, U, inline_kernel, lean_kernel
from feltside.lab.simulation.choices import CARDS
from feltside.lab.simulation.game import COLUMNS, MOST_WON, SAT_OUT, Game
from feltside.lab.simulation.rounds import Cells, play_round
from feltside.lab.simulation.shoes import GOLDEN, MOST_ROUNDS, Shoe, new_shoe
from feltside.lab.simulation.steps import SHIFT, SPLITS, STATE, STATE_BITS, Steps, after_card

LANES: Final = 6

Marks = NDArray[np.uint64]
Lane = tuple[int, int]
"""Its latest mark, and the slot in the marks for the end of the round in play."""

_NOW: Final = LANES * MOST_ROUNDS
_SLOTS: Final = _NOW + LANES


def new_marks() -> Marks:
    """Each lane's marks before the first round and after every round; then each `Lane`."""
    return np.zeros(_SLOTS + LANES, dtype=np.uint64)


@inline_kernel
def _deal(steps: Steps, marks: Marks, card: int, lane: Lane, chooses: bool) -> Lane:
    mark, slot = after_card(steps, lane[0], card, chooses), lane[1]
    marks[slot] = mark  # Written for every card, and kept for a round's last.
    return mark, slot + U(mark & STATE >= U(steps.first_finished))


@inline_kernel
def _deal_until_split(
    steps: Steps, shoes: Shoe, marks: Marks, dealt: int, last: int, chooses: bool
) -> int:
    """Deal a card in every lane, again and again. Returns how many each has then had."""
    now, slots = marks[_NOW:], marks[_SLOTS:]
    a, b, c = (now[0], slots[0]), (now[1], slots[1]), (now[2], slots[2])
    d, e, f = (now[3], slots[3]), (now[4], slots[4]), (now[5], slots[5])
    while dealt < last:
        a = _deal(steps, marks, shoes[0].cards[U(dealt)], a, chooses)
        b = _deal(steps, marks, shoes[1].cards[U(dealt)], b, chooses)
        c = _deal(steps, marks, shoes[2].cards[U(dealt)], c, chooses)
        d = _deal(steps, marks, shoes[3].cards[U(dealt)], d, chooses)
        e = _deal(steps, marks, shoes[4].cards[U(dealt)], e, chooses)
        f = _deal(steps, marks, shoes[5].cards[U(dealt)], f, chooses)
        dealt += 1
        if (a[0] | b[0] | c[0] | d[0] | e[0] | f[0]) & U(SPLITS):
            break
    (now[0], slots[0]), (now[1], slots[1]), (now[2], slots[2]) = a, b, c
    (now[3], slots[3]), (now[4], slots[4]), (now[5], slots[5]) = d, e, f
    return dealt


@lean_kernel
def _write_cells(game: Game, steps: Steps, marks: Marks, cut: int, cells: Cells) -> int:
    """One for each round that began before the cut. Returns how many."""
    rounds = U(0)
    for lane in range(LANES):
        first, last, began = U(lane * MOST_ROUNDS), marks[_SLOTS + lane] - U(1), rounds
        while marks[last - U(1)] >= cut:
            last -= U(1)
        for slot in range(first, last):
            row = U(steps.rows[marks[slot] >> SHIFT])
            cells[rounds] = row * U(COLUMNS) + steps.column[marks[slot + U(1)] & STATE]
            rounds += U(1)
        if game.enter_from:
            playing = False
            for index in range(began, rounds):
                row = cells[index] // U(COLUMNS)
                playing = row >= U(game.stay_from if playing else game.enter_from)
                cells[index] = cells[index] if playing else row * U(COLUMNS) + U(SAT_OUT)
    return rounds


@lean_kernel
def play_in_lanes(
    game: Game, steps: Steps, shoes: Shoe, key: int, marks: Marks, cells: Cells, rounds: int
) -> None:
    """Fill that many cells, shoe after shoe. They need room for the last shoes' other rounds."""
    now, slots, played = marks[_NOW:], marks[_SLOTS:], U(0)
    cut = U(game.cut * steps.sums) << SHIFT
    while played < U(rounds):
        for lane in range(LANES):
            new_shoe(game, shoes[lane], key)
            key += GOLDEN
            now[lane] = marks[lane * MOST_ROUNDS] = steps.even << STATE_BITS | steps.passing
            slots[lane] = lane * MOST_ROUNDS + 1
        dealt, last = Signed(0), shoes[0].shuffled
        while dealt < last:
            # Two copies of the loop, so that one is free of choices.
            if steps.no_choice:
                dealt = _deal_until_split(steps, shoes, marks, dealt, last, True)
            else:
                dealt = _deal_until_split(steps, shoes, marks, dealt, last, False)
            for lane in range(LANES):
                splits = U(now[lane] & U(SPLITS) > 0)
                if not splits and dealt < last:
                    continue
                shoe, slot, passing = shoes[lane], slots[lane] - splits, 0
                if marks[slot - U(1)] < cut:
                    start = marks[slot - U(1)] >> SHIFT
                    shoe.place = np.uint32(start) // np.uint32(steps.sums)
                    shoe.seen = (Signed(start) - shoe.place * steps.sums - steps.even) * steps.unit
                    play_round(game, shoe, Signed(1))
                    end = shoe.place * steps.sums + steps.even + shoe.seen // steps.unit
                    marks[slot] = end << STATE_BITS | len(steps.step) + MOST_WON + shoe.won[0]
                    slots[lane], passing = slot + U(1), shoe.place - dealt
                now[lane] = now[lane] & ~STATE | U(steps.passing + CARDS * passing)
        played += _write_cells(game, steps, marks, cut, cells[played:])
