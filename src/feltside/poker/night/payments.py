"""The fewest payments that settle a night.

A group of k people whose results sum to zero settles in k − 1 payments, so the fewest payments
come from the most such groups.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from feltside.game import PlayerId

EXACT_UP_TO: Final = 16

Results = Mapping[PlayerId, int]
Subsets = int
"""A subset of the players is a bit mask, and a set of subsets has the bit of each mask set.

One shift then adds a player to 65,536 subsets at once, so a club can list years of nights.
"""


class Transfer(NamedTuple):
    payer: PlayerId
    payee: PlayerId
    amount: int


def _opposites(results: Results) -> list[list[PlayerId]]:
    """Two results that cancel are a group in some best answer, so they need no search."""
    unmatched: dict[int, list[PlayerId]] = {}
    pairs = []
    for player, result in results.items():
        if waiting := unmatched.get(-result):
            pairs.append([waiting.pop(0), player])
        else:
            unmatched.setdefault(result, []).append(player)
    return pairs


def _sums(results: Sequence[int]) -> list[int]:
    """Of every subset, by its bit mask."""
    sums = [0]
    for result in results:
        sums += [total + result for total in sums]
    return sums


def _summing_to_zero(results: Sequence[int]) -> Subsets:
    """Each subset of the second half is matched with those of the first that cancel it."""
    half = len(results) // 2
    by_sum: defaultdict[int, Subsets] = defaultdict(int)
    for subset, total in enumerate(_sums(results[:half])):
        by_sum[total] |= 1 << subset
    return sum(by_sum[-total] << (rest << half) for rest, total in enumerate(_sums(results[half:])))


@cache
def _lacking(players: int) -> list[Subsets]:
    """For each player, the subsets that they are not in."""
    runs = [1 << player for player in range(players)]
    return [int(("0" * run + "1" * run) * (2**players // (2 * run)), 2) for run in runs]


def _larger(subsets: Subsets, players: int) -> Subsets:
    """Those that hold one of these, and at least one player more."""
    larger = 0
    for player, lacking in enumerate(_lacking(players)):
        larger |= ((subsets | larger) & lacking) << (1 << player)
    return larger


def _most_groups(results: Results) -> list[list[PlayerId]]:
    """Searches every subset for the most zero-sum groups that it holds."""
    players, count = list(results), len(results)
    zero_sum = _summing_to_zero(list(results.values()))
    holding: list[Subsets] = []  # At least one group, at least two, and so on.
    candidates = _larger(1, count)
    while closing := zero_sum & candidates:
        candidates = _larger(closing, count)
        holding.append(closing | candidates)

    def groups_in(subset: int) -> int:
        return sum(each >> subset & 1 for each in holding)

    groups: list[list[PlayerId]] = []
    subset = 2**count - 1
    while subset:
        if zero_sum >> subset & 1:
            groups.append([])
        left = (index for index in range(count) if subset >> index & 1)
        index = max(left, key=lambda each: groups_in(subset ^ 1 << each))
        groups[-1].append(players[index])
        subset ^= 1 << index
    return groups


def _within(group: list[PlayerId], results: Results) -> list[Transfer]:
    left = {player: results[player] for player in group}
    transfers = []
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        transfers.append(Transfer(payer, payee, amount))
    return transfers


def fewest_payments(results: Results) -> tuple[list[Transfer], bool]:
    """The payments, in the order of their payers, and whether no fewer are possible."""
    transfers, exact = _fewest(tuple(results.items()))
    return list(transfers), exact


# Every phone asks at once, and again whenever a payment is ticked off.
@lru_cache(maxsize=256)
def _fewest(results: tuple[tuple[PlayerId, int], ...]) -> tuple[list[Transfer], bool]:
    owing = {player: result for player, result in results if result}
    groups = _opposites(owing)
    paired = {player for pair in groups for player in pair}
    rest = {player: result for player, result in owing.items() if player not in paired}
    exact = len(rest) <= EXACT_UP_TO
    groups += _most_groups(rest) if exact else [list(rest)]
    transfers = [transfer for group in groups for transfer in _within(group, owing)]
    order = list(owing)
    return sorted(transfers, key=lambda each: order.index(each.payer)), exact
