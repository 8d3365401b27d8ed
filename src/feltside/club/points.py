"""League points for one night."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from feltside.club.model import PastNight, Scheme, Scoring


def places(night: PastNight) -> Sequence[int | None]:
    """For each result. Where a night gives none, the place is the rank of the money won."""
    given = [each.place for each in night.results]
    if any(given):
        return given
    nets = [each.net for each in night.results]
    best_first = sorted([net for net in nets if net is not None], reverse=True)
    rank: dict[int | None, int] = dict(
        zip(best_first[::-1], range(len(best_first), 0, -1), strict=True)
    )
    return [rank.get(net) for net in nets]


def entries(night: PastNight, placed: Sequence[int | None]) -> int:
    """Everyone who played, guests too. A re-entry is the same entry, at a higher cost."""
    return max(night.entries, len(placed), max(filter(None, placed), default=0))


@lru_cache(maxsize=512)
def _ladder(scheme: Scheme, table: tuple[float, ...], count: int) -> list[float]:
    """What each place gives, from the first. Dr Neau's is still to be scaled by the cost."""
    if scheme == "place":
        return [float(points) for points in range(count, 0, -1)]
    if scheme == "dr_neau":
        return [sqrt(count) / (place + 1) for place in range(1, count + 1)]
    return [*table[:count], *[0.0] * (count - len(table))]


def _by_place(placed: Sequence[int | None], ladder: list[float]) -> dict[int | None, float]:
    """Those who tie share the points of the places that they cover."""
    return {
        place: 0.0
        if place is None
        else ladder[place - 1]
        if tied == 1
        else sum(ladder[place - 1 : place - 1 + tied]) / tied
        for place, tied in Counter(placed).items()
    }


def _cost_factors(night: PastNight, decimals: int) -> list[float]:
    """Dr Neau's √(b² ÷ e), in whole dollars or the like. With no buy-in known it is 1."""
    spent = [each.paid_in for each in night.results]
    buy_in = night.buy_in or min(filter(None, spent), default=0)
    if not buy_in:
        return [1.0] * len(spent)
    return [buy_in / sqrt((cost or buy_in) * 10**decimals) for cost in spent]


def night_points(
    night: PastNight, placed: Sequence[int | None], scoring: Scoring, decimals: int
) -> list[float]:
    """For each result."""
    by_place = _by_place(placed, _ladder(scoring.scheme, scoring.table, entries(night, placed)))
    earned = [by_place[place] for place in placed]
    if scoring.scheme == "dr_neau":
        earned = [a * b for a, b in zip(earned, _cost_factors(night, decimals), strict=True)]
    per_night, per_knock_out = scoring.per_night, scoring.per_knock_out
    return [
        points + per_night + per_knock_out * each.knock_outs if each.points is None else each.points
        for each, points in zip(night.results, earned, strict=True)
    ]
