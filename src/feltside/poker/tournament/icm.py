"""Two ways to share the prizes that are left. Both keep every cent."""

from collections.abc import Sequence
from math import exp, expm1, log
from operator import mul
from typing import Final

from feltside.poker.amounts import Chips, divide

MOST_IN_A_DEAL: Final = 20
_STEP: Final = 0.14


def _expected_prizes(finished: Sequence[float], prizes: Sequence[int]) -> list[float]:
    """For each player, their prize if they finished now, given each other's chance to be ahead."""
    # ahead[i][k]: the chance that exactly k of the players before i have finished.
    ahead = [[1.0] + [0.0] * (len(prizes) - 1)]
    for chance in finished[:-1]:
        row = ahead[-1]
        ahead.append(
            [same + chance * (fewer - same) for same, fewer in zip(row, [0.0, *row], strict=False)]
        )
    # worth[k]: the expected prize with k ahead so far, over the players after i.
    worth: list[float] = list(prizes)
    found = []
    for chance, row in zip(reversed(finished), reversed(ahead), strict=True):
        found.append(sum(map(mul, row, worth)))
        worth = [
            same + chance * (more - same)
            for same, more in zip(worth, [*worth[1:], 0.0], strict=True)
        ]
    return found[::-1]


def icm_equities(stacks: Sequence[Chips], prizes: Sequence[int]) -> list[float]:
    """The Independent Chip Model: each place in turn is won in proportion to chips.

    That is a race in which each player finishes at a random time, at a rate equal to their stack.
    Integrating over that time takes a few milliseconds, where walking the orders takes seconds.
    """
    paid, total = [prize for prize in prizes[: len(stacks)] if prize] or [0], sum(stacks)
    equities = [0.0] * len(stacks)
    # With time as exp(u − exp(−u)), evenly spaced values of u give some twelve right digits.
    for step in range(round(-3.6 / _STEP), round(log(40 * total / min(stacks)) / _STEP) + 2):
        u = step * _STEP
        time = exp(u - exp(-u)) / total
        width = time * (1 + exp(-u)) * _STEP
        finished = [-expm1(-stack * time) for stack in stacks]
        for player, prize in enumerate(_expected_prizes(finished, paid)):
            equities[player] += width * stacks[player] * exp(-stacks[player] * time) * prize
    return equities


def icm_deal(stacks: Sequence[Chips], prizes: Sequence[int]) -> list[int]:
    """`prizes` has one for each player, the largest first, and zero for an unpaid place."""
    # Equal stacks get one equity, so that seat order and not float noise places an odd cent.
    equity = dict(zip(stacks, icm_equities(stacks, prizes), strict=True))
    return divide(sum(prizes), [round(equity[stack] * 10**6) for stack in stacks])


def chip_deal(stacks: Sequence[Chips], prizes: Sequence[int]) -> list[int]:
    """Everyone gets the smallest prize left, and the rest goes in proportion to chips.

    Nobody gets more than they could have won: what is over first prize goes to the others.
    """
    sure, first = prizes[-1], prizes[0]
    sharing = list(range(len(stacks)))
    while True:
        pool = sum(prizes) - first * (len(stacks) - len(sharing)) - sure * len(sharing)
        extras = dict(zip(sharing, divide(pool, [stacks[each] for each in sharing]), strict=True))
        sharing = [each for each in sharing if sure + extras[each] <= first]
        if len(sharing) == len(extras):
            return [sure + extras[each] if each in extras else first for each in range(len(stacks))]
