"""Shoes that are shuffled no further than they are dealt.

The random numbers are SplitMix64's: a function of the seed, the shoe's number and the card's place.
"""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from feltside.lab.jit import U, inline_kernel, lean_kernel
from feltside.lab.simulation.game import Game

GOLDEN: Final = U(0x9E3779B97F4A7C15)
MOST_ROUNDS: Final = 128
"""In one shoe, with room to spare."""
_SHUFFLED_AHEAD: Final = 6
"""Past the cut, which is enough for most last rounds."""
TOP_CARDS: Final = 8
"""Those of a continuous shuffler's shoe that `new_shoe` shuffles."""

Shoe = Any
SHOE: Final = np.dtype(
    [
        ("key", "u8"),
        ("place", "i8"),  # Of the next card.
        ("round_start", "i8"),
        ("shuffled", "i8"),
        ("end", "i8"),
        ("seen", "i8"),  # The sum of the tags of the cards that are face up or discarded.
        ("hidden", "i8"),  # 1 while there is a hole card.
        ("cards", "u1", 1024),  # In dealing order. Behind a shoe that ran dry come its discards.
        ("random", "u4", 8 * 52),
        # The round in play, box by box.
        ("firsts", "u1", 8),
        ("seconds", "u1", 8),
        ("won", "i8", 8),
        ("stakes", "i8", 8),
        ("standing", "i8", 8),
    ],
    align=True,
)


@inline_kernel
def _mix(bits: int) -> int:
    bits = (bits ^ (bits >> U(30))) * U(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> U(27))) * U(0x94D049BB133111EB)
    return bits ^ (bits >> U(31))


@inline_kernel
def _pick(bits: int, place: int, size: int) -> int:
    """The card that comes to this place, by 32 random bits."""
    return place + (U(bits) * U(np.uint32(U(size) - place)) >> U(32))


def shoe_key(seed: int, number: int) -> int:
    """The next shoe's is `GOLDEN` more."""
    first = int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])
    return U((first + number * int(GOLDEN)) % 2**64)


@lean_kernel
def new_shoe(game: Game, shoe: Shoe, key: int) -> None:
    """The first steps of a Fisher-Yates shuffle. All but the last loop use vector instructions."""
    cards, picks, size = shoe.cards, shoe.random, game.cards
    shuffled = min(game.cut + _SHUFFLED_AHEAD, size) + 1 & ~1
    key = _mix(key)
    shoe.key, shoe.place, shoe.shuffled, shoe.end, shoe.seen = key, 0, shuffled, size, 0
    for place in range(len(game.fresh)):
        cards[place] = game.fresh[place]
    pairs = picks.view(np.uint64)
    for pair in range(U(shuffled) // U(2)):
        pairs[pair] = _mix(key + pair * GOLDEN)
    for place in range(U(shuffled)):
        picks[place] = _pick(picks[place], place, size)
    for place in range(U(shuffled)):
        picked = U(picks[place])
        cards[place], cards[picked] = cards[picked], cards[place]


@lean_kernel
def find_top_cards(game: Game, key: int, tops: NDArray[np.uint16]) -> None:
    """For shoe after shoe, a column each: where in `game.fresh` its top cards come from."""
    size, shoes = game.cards, U(tops.shape[1])
    for pair in range(U(TOP_CARDS // 2)):
        place = U(2) * pair
        evens, odds = tops[place], tops[place + U(1)]
        for shoe in range(shoes):
            bits = _mix(_mix(key + shoe * GOLDEN) + pair * GOLDEN)
            evens[shoe] = _pick(np.uint32(bits), place, size)  # type: ignore[arg-type]
            odds[shoe] = _pick(bits >> U(32), place + U(1), size)
    # Undoes the swaps before each card's own, which is quicker than making them.
    for place in range(TOP_CARDS - 1, 0, -1):
        for earlier in range(place - 1, -1, -1):
            found, swapped = tops[place], tops[earlier]
            for shoe in range(shoes):
                found[shoe] = earlier if found[shoe] == swapped[shoe] else found[shoe]


@lean_kernel
def _shuffle_one_more(game: Game, shoe: Shoe) -> None:
    cards, place = shoe.cards, shoe.shuffled
    if place == shoe.end:
        # As at the table: the discards, or fresh decks when there are none.
        discards = shoe.round_start if place == game.cards else 0
        shoe.end += discards or game.cards
        for index in range(shoe.end - place):
            card = cards[place + index] = cards[index] if discards else game.fresh[index]
            shoe.seen -= game.tags[card]
    bits = _mix(shoe.key + U(place) * GOLDEN) >> U(32)
    picked = _pick(bits, U(place), shoe.end)
    cards[place], cards[picked] = cards[picked], cards[place]
    shoe.shuffled += 1


@inline_kernel
def draw(game: Game, shoe: Shoe) -> int:
    place = shoe.place
    if place == shoe.shuffled:
        _shuffle_one_more(game, shoe)
    card = U(shoe.cards[U(place)])
    shoe.place = place + 1
    shoe.seen += game.tags[card]
    return card
