"""The simulator's inner loops: shuffle some shoes, then play them with one lookup a card.

Each lookup has to wait for the one before, so four shoes are played side by side, in lanes, to
keep the processor busy. A shoe is shuffled only a little past its cut; on the rare occasion that
its last round needs more, the shuffle is carried on and the lanes are played again.

The random numbers are SplitMix64's: a function of the seed, the shoe's number and the card's place.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.rules.counting import Counts
from feltside.lab.jit import U, inline_kernel, lean_kernel
from feltside.lab.simulation.state_machine import (
    COUNT_BITS,
    DOUBLE,
    EVEN_COUNT,
    HIT,
    MOST_WON,
    NO_HOLE_CARD,
    SPLIT,
    STAND,
    STATE_BITS,
    TENTHS,
    StateMachine,
)

LANES: Final = 4
LANE: Final = 1024
"""Room for one shoe's cards, or its marks, with all that a lane can read past the cut."""
_PAST_THE_CUT: Final = 12
_LONGEST_ROUND: Final = 100

_GOLDEN: Final = U(0x9E3779B97F4A7C15)
_STATE: Final = U((1 << STATE_BITS) - 1)
_PLACE_SHIFT: Final = U(STATE_BITS + COUNT_BITS)

Cards = NDArray[np.uint8]


class Shoes(NamedTuple):
    fresh: Cards
    cut: int
    cards: Cards
    """Each lane's cards in dealing order. Behind a shoe that ran dry come its discards."""
    marks: NDArray[np.uint64]
    """In each lane, the mark before the first round and after every round."""
    rounds: NDArray[np.int64]
    """How many rounds each lane's shoe lasted."""
    now: NDArray[np.uint64]
    """Each lane's latest mark."""
    slots: NDArray[np.uint64]
    """Where in `marks` each lane's round in play will end up."""
    random: NDArray[np.uint64]
    picks: NDArray[np.uint32]


def new_shoes(counts: Counts, cut: int) -> Shoes:
    return Shoes(
        fresh=np.repeat(np.arange(10, dtype=np.uint8), counts),
        cut=cut,
        cards=np.zeros(LANES * LANE, dtype=np.uint8),
        marks=np.zeros(LANES * LANE, dtype=np.uint64),
        rounds=np.zeros(LANES, dtype=np.int64),
        now=np.zeros(LANES, dtype=np.uint64),
        slots=np.zeros(LANES, dtype=np.uint64),
        random=np.zeros(LANE // 2, dtype=np.uint64),
        picks=np.zeros(LANE, dtype=np.uint32),
    )


@inline_kernel
def _mix(bits: int) -> int:
    bits = (bits ^ (bits >> U(30))) * U(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> U(27))) * U(0x94D049BB133111EB)
    return bits ^ (bits >> U(31))


@lean_kernel
def _shuffle(shoes: Shoes, cards: Cards, key: int, settled: int) -> None:
    """The first `settled` steps of a Fisher-Yates shuffle. The first two loops vectorise."""
    random, picks, size = shoes.random, shoes.picks, len(cards)
    for pair in range(U(settled + 1) // U(2)):
        random[pair] = _mix(key + pair * _GOLDEN)
    halves = random.view(np.uint32)
    for place in range(U(settled)):
        picks[place] = place + (U(halves[place]) * U(np.uint32(U(size) - place)) >> U(32))
    for place in range(U(settled)):
        picked = U(picks[place])
        cards[place], cards[picked] = cards[picked], cards[place]


@inline_kernel
def _draw(machine: StateMachine, cards: Cards, mark: int) -> tuple[int, int]:
    card = U(cards[mark >> _PLACE_SHIFT])
    return card, mark + machine.move[card]


@lean_kernel
def _play_split(machine: StateMachine, cards: Cards, mark: int) -> int:
    """Finish a round whose pair is split. The state in the new mark indexes `machine.result`."""
    split = mark & U(SPLIT - 1)
    pair, upcard, hole = split >> U(8), split >> U(4) & U(15), split & U(15)
    plus, points = machine.plus, machine.points
    hands, played, stakes = 2, 0, 0
    standing = 0  # A byte for each hand that did not bust: its stakes and its points.
    while played < hands:
        card, mark = _draw(machine, cards, mark)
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
            card, mark = _draw(machine, cards, mark)
            hand = plus[hand, card]
            play = machine.split_plays[upcard, hand, 1] if play == HIT else STAND
        played += 1
        stakes += stake
        if points[hand] <= 21:
            standing = standing << 8 | stake << 5 | points[hand]

    if hole == NO_HOLE_CARD:
        hole, mark = _draw(machine, cards, mark)
    dealer = plus[plus[0, upcard], hole]
    if points[dealer] == 21:
        standing = 0  # Blackjack takes everything.
    while standing and machine.dealer_draws[dealer]:
        card, mark = _draw(machine, cards, mark)
        dealer = plus[dealer, card]
    to_beat, won = points[dealer] % 22, -stakes
    while standing:
        total, stake = standing & 31, standing >> 5 & 3
        won += stake * ((total >= to_beat) + (total > to_beat))
        standing >>= 8
    return mark & ~_STATE | U(machine.first_unfinished + MOST_WON + won * TENTHS)


@inline_kernel
def _place(mark: int) -> int:
    return np.int64(mark >> _PLACE_SHIFT) % LANE  # type: ignore[return-value]


@inline_kernel
def _deal(machine: StateMachine, shoes: Shoes, mark: int, slot: int) -> tuple[int, int]:
    mark += machine.step[(mark & _STATE) + shoes.cards[mark >> _PLACE_SHIFT]]
    # Written for every card and kept for a round's last, so that there is no branch to guess.
    shoes.marks[slot] = mark
    return mark, slot + U(mark & _STATE < U(machine.first_unfinished))


@lean_kernel
def _deal_until_split(machine: StateMachine, shoes: Shoes, lookups: int) -> int:
    """Deal up to `lookups` cards in every lane. Returns how many are still to deal."""
    now, slots = shoes.now, shoes.slots
    a, b, c, d = (now[0], slots[0]), (now[1], slots[1]), (now[2], slots[2]), (now[3], slots[3])
    while lookups:
        a, b = _deal(machine, shoes, *a), _deal(machine, shoes, *b)
        c, d = _deal(machine, shoes, *c), _deal(machine, shoes, *d)
        lookups -= 1
        if (a[0] | b[0] | c[0] | d[0]) & U(SPLIT):
            break
    (now[0], slots[0]), (now[1], slots[1]), (now[2], slots[2]), (now[3], slots[3]) = a, b, c, d
    return lookups


@lean_kernel
def _play_lanes(machine: StateMachine, shoes: Shoes, lookups: int) -> None:
    now, slots, marks = shoes.now, shoes.slots, shoes.marks
    for lane in range(LANES):
        start = lane * LANE
        now[lane] = marks[start] = (start << COUNT_BITS | EVEN_COUNT) << STATE_BITS
        slots[lane] = start + 1
    while lookups:
        lookups = _deal_until_split(machine, shoes, lookups)
        for lane in range(LANES):
            if now[lane] & U(SPLIT):
                slot = slots[lane]
                # A round that begins past the cut is thrown away, and must not leave its lane.
                if _place(marks[slot - U(1)]) < shoes.cut:
                    marks[slot] = _play_split(machine, shoes.cards, marks[slot])
                now[lane], slots[lane] = marks[slot] & ~_STATE, slot + U(1)


@lean_kernel
def _refill(shoes: Shoes, lane: int, key: int, settled: int) -> None:
    cards = shoes.cards[lane * LANE : lane * LANE + len(shoes.fresh)]
    for place in range(U(len(cards))):
        cards[place] = shoes.fresh[place]
    _shuffle(shoes, cards, key, settled)


@lean_kernel
def play_shoes(machine: StateMachine, shoes: Shoes, first_key: int) -> None:
    """Shuffle a shoe in each lane, and play it to the cut."""
    size, marks = len(shoes.fresh), shoes.marks
    settled = min(shoes.cut + _PAST_THE_CUT, size)
    for lane in range(LANES):
        _refill(shoes, lane, _mix(first_key + U(lane) * _GOLDEN), settled)
    _play_lanes(machine, shoes, settled)

    overran = False
    for lane in range(LANES):
        start = lane * LANE
        last = finished = np.int64(shoes.slots[lane]) - start - 1
        while _place(marks[start + last]) >= shoes.cut:
            last -= 1
        shoes.rounds[lane] = last + 1
        if last == finished or _place(marks[start + last + 1]) > settled:
            overran = True
            key = _mix(first_key + U(lane) * _GOLDEN)
            _refill(shoes, lane, key, size)
            discards = shoes.cards[start + size : start + size + _place(marks[start + last])]
            for place in range(len(discards)):
                discards[place] = shoes.cards[start + place]
            _shuffle(shoes, discards, _mix(key), len(discards))
    if overran:
        _play_lanes(machine, shoes, shoes.cut + _LONGEST_ROUND)


@lean_kernel
def play_rounds(
    machine: StateMachine,
    shoes: Shoes,
    bets: Cards,
    seed: int,
    first_shoe: int,
    nets: NDArray[np.int16],
) -> int:
    """Fill `nets` with what each round won, shoe after shoe. Returns the sum of the bets."""
    played, wagered = 0, 0
    key = _mix(U(seed) + _GOLDEN) + U(first_shoe) * _GOLDEN
    while played < len(nets):
        play_shoes(machine, shoes, key)
        key += U(LANES) * _GOLDEN
        for lane in range(LANES):
            marks, rounds = shoes.marks[lane * LANE :], min(shoes.rounds[lane], len(nets) - played)
            origin = U(lane * LANE) << U(COUNT_BITS)
            for index in range(U(rounds)):
                bet = bets[(marks[index] >> U(STATE_BITS)) - origin]
                nets[U(played) + index] = bet * machine.result[marks[index + U(1)] & _STATE]
                wagered += bet
            played += rounds
    return wagered
