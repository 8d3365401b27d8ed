"""Who sits where in a tournament of several tables (Poker TDA, rules 7 to 12)."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from feltside.game import PlayerId, Row

Item = TypeVar("Item")


class Place(Row, frozen=True, order=True):
    """Both count from 1."""

    table: int
    seat: int


Seating = dict[PlayerId, Place]


class Imbalance(NamedTuple):
    long: int
    short: int


class Lot:
    """A draw that follows from its seed, so that a log replays."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        seed = self._seed = hashlib.sha256(self._seed).digest()
        keyed = [(hashlib.sha256(seed + b"%d" % n).digest(), item) for n, item in enumerate(items)]
        return [item for _, item in sorted(keyed, key=lambda pair: pair[0])]

    def pick(self, items: Iterable[Item]) -> Item:
        return self.shuffled(items)[0]


def tables(seating: Seating) -> dict[int, list[PlayerId]]:
    """Each table's players, both in rising order."""
    found: defaultdict[int, list[PlayerId]] = defaultdict(list)
    for player in sorted(seating, key=seating.__getitem__):
        found[seating[player].table].append(player)
    return dict(found)


def free_seats(seating: Seating, table: int, size: int) -> list[Place]:
    taken = set(seating.values())
    return [place for seat in range(1, size + 1) if (place := Place(table, seat)) not in taken]


def tables_needed(players: int, size: int) -> int:
    return -(-players // size)


def draw(players: Sequence[PlayerId], size: int, lot: Lot) -> Seating:
    """Over the fewest tables, as evenly as possible."""
    count, order = tables_needed(len(players), size), lot.shuffled(players)
    seating = {}
    for table in range(count):
        seats = lot.shuffled(range(1, size + 1))
        for player, seat in zip(order[table::count], seats, strict=False):
            seating[player] = Place(table + 1, seat)
    return seating


def seat_late(seating: Seating, size: int, lot: Lot) -> Place:
    """At a shortest table, or at a new one if all are full."""
    lengths = {table: len(players) for table, players in tables(seating).items()}
    shortest = min(lengths.values(), default=size)
    if shortest < size:
        table = lot.pick(table for table, length in lengths.items() if length == shortest)
    else:
        table = min(set(range(1, len(lengths) + 2)) - set(lengths))
    return lot.pick(free_seats(seating, table, size))


def table_to_break(seating: Seating, size: int) -> int | None:
    """The shortest, once its players fit at the others. Of equals, the highest-numbered."""
    found = tables(seating)
    if len(found) <= tables_needed(len(seating), size):
        return None
    return min(found, key=lambda table: (len(found[table]), -table))


def break_table(seating: Seating, table: int, size: int, lot: Lot) -> Seating:
    """Its players draw seats at the others. If only one is left, all its seats are redrawn."""
    rest = {player: place for player, place in seating.items() if place.table != table}
    if len(left := tables(rest)) == 1:
        (final,) = left
        return {p: Place(final, place.seat) for p, place in draw(list(seating), size, lot).items()}
    for player in lot.shuffled(tables(seating)[table]):
        rest[player] = seat_late(rest, size, lot)
    return rest


def imbalance(seating: Seating) -> Imbalance | None:
    """Two tables that differ by two or more."""
    lengths = {table: len(players) for table, players in tables(seating).items()}
    if not lengths or max(lengths.values()) - min(lengths.values()) < 2:
        return None
    return Imbalance(max(lengths, key=lengths.__getitem__), min(lengths, key=lengths.__getitem__))


def must_wait(seating: Seating) -> list[int]:
    """Tables that are three or more short of the longest."""
    found = tables(seating)
    longest = max(map(len, found.values()), default=0)
    return [table for table, players in found.items() if longest - len(players) >= 3]


def soonest_big_blind(seating: Seating, big_blind: Place, size: int) -> Place:
    """The free seat that the big blind reaches first. One in the small blind's place is last."""
    free = free_seats(seating, big_blind.table, size)
    return min(free, key=lambda place: (place.seat - big_blind.seat) % size)
