"""The fewest payments that settle a night.

A group of k people whose results sum to zero settles in k − 1 payments, so the fewest payments
come from the most such groups.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from feltside.game import PlayerId

EXACT_UP_TO: Final = 16

Results = Mapping[PlayerId, int]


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


@lru_cache(maxsize=64)  # Every screen in the room asks at the same moment.
def _most_groups(results: tuple[tuple[PlayerId, int], ...]) -> list[list[PlayerId]]:
    """Searches every subset, as a bit mask, for the most zero-sum groups it holds."""
    players = [player for player, _ in results]
    bits = [1 << index for index in range(len(players))]
    sums = [0]
    for _, result in results:
        sums += [total + result for total in sums]
    most = [0] * len(sums)
    for subset in range(1, len(sums)):
        most[subset] = max([most[subset ^ bit] for bit in bits if subset & bit]) + (
            not sums[subset]
        )

    groups: list[list[PlayerId]] = []
    subset = len(sums) - 1
    while subset:
        if not sums[subset]:
            groups.append([])
        bit = max((bit for bit in bits if subset & bit), key=lambda bit: most[subset ^ bit])
        groups[-1].append(players[bits.index(bit)])
        subset ^= bit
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
    groups += _most_groups(tuple(rest.items())) if exact else [list(rest)]
    transfers = [transfer for group in groups for transfer in _within(group, owing)]
    order = list(owing)
    return sorted(transfers, key=lambda each: order.index(each.payer)), exact
