"""The simulator's inner loops: shuffle a card, look up the next state.

Each draw is one step of a Fisher-Yates shuffle, so cards behind the cut are never shuffled. The
random numbers are SplitMix64's, a function of the seed, the shoe's number and the card's place.

Indices are unsigned (`U`) in the hot loops, which spares Numba its check for negative ones.
"""

from typing import TYPE_CHECKING, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltside.analysis.jit import lean_kernel
from feltside.analysis.simulation.machine import (
    DOUBLE,
    HIT,
    MOST_WON,
    NO_HOLE_CARD,
    STAND,
    TENTHS,
    Machine,
)

if TYPE_CHECKING:  # Inside a kernel it is a plain machine integer.
    U = int
else:
    U = np.uint64

_GOLDEN: Final = U(0x9E3779B97F4A7C15)
_ONE: Final = U(1)

# A mark packs where a round began, the running count there, and how the last round ended.
_STATE_BITS: Final = U(16)
_STATE_MASK: Final = U(0xFFFF)
_HI_LO: Final = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
COUNT_RANGE: Final = 512
_MOVES: Final = np.array([(COUNT_RANGE + tag) << 16 for tag in _HI_LO], dtype=np.int64).view(
    np.uint64
)


class Shoe(NamedTuple):
    fresh: NDArray[np.uint8]
    cut: int
    cards: NDArray[np.uint8]
    """Twice the shoe's size: if it runs dry, the discards are put behind it."""
    picks: NDArray[np.uint32]
    """For each place before the cut, the place whose card is swapped in."""
    marks: NDArray[np.uint64]


def new_shoe(counts: tuple[int, ...], cut: int) -> Shoe:
    fresh = np.repeat(np.arange(10, dtype=np.uint8), counts)
    return Shoe(
        fresh, cut, np.tile(fresh, 2), np.zeros(cut, np.uint32), np.zeros(cut + 2, np.uint64)
    )


@lean_kernel
def _mix(bits: int) -> int:
    bits = (bits ^ (bits >> U(30))) * U(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> U(27))) * U(0x94D049BB133111EB)
    return bits ^ (bits >> U(31))


@lean_kernel
def _pick(key: int, place: int, end: int) -> int:
    """A place from `place` up to `end`."""
    return place + ((_mix(key + place * _GOLDEN) >> U(32)) * U(np.uint32(end - place)) >> U(32))


@lean_kernel
def _swap_in(cards: NDArray[np.uint8], place: int, picked: int) -> int:
    card = cards[picked]
    cards[picked] = cards[place]
    cards[place] = card
    return U(card)


@lean_kernel
def _draw(shoe: Shoe, key: int, at: int, began: int) -> tuple[int, int]:
    """Any card, even past the cut or the end of the shoe; and the position after it."""
    place, size = _place(at), U(len(shoe.fresh))
    if place == size:
        for discard in range(_place(began)):
            shoe.cards[size + U(discard)] = shoe.cards[discard]
    end = size if place < size else size + _place(began)
    card = _swap_in(shoe.cards, place, _pick(key, place, end))
    return card, at + _MOVES[card]


@lean_kernel
def _place(at: int) -> int:
    return (at >> _STATE_BITS) // U(COUNT_RANGE)


@lean_kernel
def _play_split(
    machine: Machine, shoe: Shoe, key: int, at: int, began: int, state: int
) -> tuple[int, int]:
    """Finish a round whose pair is split. Returns what it won and the position after it."""
    split = state - U(machine.first_split)
    pair, upcard, hole = split >> U(8), split >> U(4) & U(15), split & U(15)
    plus, points = machine.plus, machine.points
    hands, played, stakes, standing = 2, 0, 0, 0  # `standing` holds a byte for each live hand.
    while played < hands:
        card, at = _draw(shoe, key, at, began)
        if card == pair and hands < machine.max_hands[pair]:
            hands += 1
            continue
        hand = plus[plus[0, pair], card]
        if pair == 0:
            play = STAND
        elif card == pair:
            play = machine.pair_plays[upcard, pair]
        else:
            play = machine.split_plays[upcard, hand, 0]
        stake = 2 if play == DOUBLE else 1
        while play != STAND:
            card, at = _draw(shoe, key, at, began)
            hand = plus[hand, card]
            play = machine.split_plays[upcard, hand, 1] if play == HIT else STAND
        played += 1
        stakes += stake
        if points[hand] <= 21:
            standing = standing << 8 | stake << 5 | points[hand]

    if hole == NO_HOLE_CARD:
        hole, at = _draw(shoe, key, at, began)
    dealer = plus[plus[0, upcard], hole]
    if points[dealer] == 21:
        return -stakes * TENTHS, at
    while standing and machine.dealer_draws[dealer]:
        card, at = _draw(shoe, key, at, began)
        dealer = plus[dealer, card]
    to_beat, won = points[dealer] % 22, -stakes
    while standing:
        total, stake = standing & 31, standing >> 5 & 3
        won += stake * ((total >= to_beat) + (total > to_beat))
        standing >>= 8
    return won * TENTHS, at


@lean_kernel
def play_shoe(machine: Machine, shoe: Shoe, key: int) -> int:
    """Play to the cut, and return how many rounds that was. `shoe.marks` tells of each."""
    cards, picks, marks, step = shoe.cards, shoe.picks, shoe.marks, machine.step
    cut, size = U(shoe.cut), U(len(shoe.fresh))
    first_unfinished, first_split = U(machine.first_unfinished), U(machine.first_split)
    for place in range(size):
        cards[place] = shoe.fresh[place]
    for place in range(cut):
        picks[place] = _pick(key, U(place), size)

    place, state, marked = U(0), U(0), _ONE
    at = marks[0] = U(COUNT_RANGE // 2) << _STATE_BITS
    while place < cut or state >= first_unfinished:
        if place < cut:
            card = _swap_in(cards, place, U(picks[place]))
            at += _MOVES[card]
        else:
            card, at = _draw(shoe, key, at, marks[marked - _ONE])
        place += _ONE
        state = U(step[state + card])
        # Written for every card and kept for a round's last, so that there is no branch to guess.
        marks[marked] = at | state
        if state >= first_split:
            won, at = _play_split(machine, shoe, key, at, marks[marked - _ONE], state)
            place, state = _place(at), U(0)
            marks[marked] = at | U(machine.first_unfinished + MOST_WON + won)
        marked += U(state < first_unfinished)
    return marked - _ONE


@lean_kernel
def play_rounds(
    machine: Machine,
    shoe: Shoe,
    bets: NDArray[np.uint8],
    seed: int,
    first_shoe: int,
    nets: NDArray[np.int16],
) -> int:
    """Fill `nets` with what each round won, from shoes in turn. Returns the sum of the bets."""
    played, wagered = U(0), 0
    key = _mix(U(seed) + _GOLDEN) + U(first_shoe) * _GOLDEN
    while played < U(len(nets)):
        key += _GOLDEN
        rounds = min(play_shoe(machine, shoe, _mix(key)), U(len(nets)) - played)
        for index in range(rounds):
            bet = bets[shoe.marks[index] >> _STATE_BITS]
            nets[played + index] = bet * machine.result[shoe.marks[index + _ONE] & _STATE_MASK]
            wagered += bet
        played += rounds
    return wagered
