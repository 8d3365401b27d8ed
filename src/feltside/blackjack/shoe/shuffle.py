"""A shoe's order as a function of its seeds. docs/blackjack.md gives the same recipe in words."""

import hashlib
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from feltside.cards import DECK, Card


# Every view of a table shows it.
@lru_cache(maxsize=1024)
def commitment_to(server_seed: str) -> str:
    return hashlib.sha256(server_seed.encode()).hexdigest()


def _words(key: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hashlib.sha256(f"{key} {block}".encode()).digest())


def shuffled(
    cards: Sequence[Card], server_seed: str, player_seeds: Sequence[str], turn: int
) -> list[Card]:
    """A Fisher-Yates shuffle. `turn` is 0 for the shoe, then 1, 2 … for each mid-round refill."""
    words = _words(f"{server_seed} {','.join(player_seeds)} {turn}")
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        choices = last + 1
        # Words past the last whole multiple of `choices` would favour the low positions.
        limit = 2**32 - 2**32 % choices
        word = next(words)
        while word >= limit:
            word = next(words)
        pick = word % choices
        order[last], order[pick] = order[pick], order[last]
    return order


def first_order(decks: int, server_seed: str, player_seeds: Sequence[str]) -> list[Card]:
    return shuffled(DECK * decks, server_seed, player_seeds, 0)


def refill(
    discards: Sequence[Card], decks: int, server_seed: str, player_seeds: Sequence[str], turn: int
) -> list[Card]:
    """What finishes a round when the shoe runs dry: the discards, or fresh decks without any."""
    return shuffled(discards or DECK * decks, server_seed, player_seeds, turn)
