"""Two ways to share the prizes that are left. Both keep every cent."""

from collections.abc import Sequence

from feltside.poker.amounts import Chips, divide


def icm_equities(stacks: Sequence[Chips], prizes: Sequence[int]) -> list[float]:
    """The Independent Chip Model: each place in turn is won in proportion to chips.

    Only the set of those already placed matters, not their order, so ten players take about a
    thousand steps in place of millions.
    """
    equities = [0.0] * len(stacks)
    chances = {0: 1.0}
    for prize in prizes[: len(stacks)]:
        following: dict[int, float] = {}
        for placed, chance in chances.items():
            rest = [player for player in range(len(stacks)) if not placed >> player & 1]
            chips = sum(stacks[player] for player in rest)
            for player in rest:
                share = chance * stacks[player] / chips
                equities[player] += share * prize
                key = placed | 1 << player
                following[key] = following.get(key, 0.0) + share
        chances = following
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
