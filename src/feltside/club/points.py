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


def _by_place(placed: Sequence[int | None], ladder: list[float]) -> list[float]:
    """Those who tie share the points of the places that they cover."""
    if len(set(placed)) == len(placed):
        return [ladder[place - 1] if place else 0.0 for place in placed]
    shares = {
        place: sum(ladder[place - 1 : place - 1 + tied]) / tied if place else 0.0
        for place, tied in Counter(placed).items()
    }
    return [shares[place] for place in placed]


def _cost_factors(night: PastNight, decimals: int) -> dict[int | None, float]:
    """Dr Neau's √(b² ÷ e) for each cost, in dollars or the like. With no buy-in known it is 1."""
    costs = {each.paid_in for each in night.results}
    if not (buy_in := night.buy_in or min(filter(None, costs), default=0)):
        return dict.fromkeys(costs, 1.0)
    return {cost: buy_in / sqrt((cost or buy_in) * 10**decimals) for cost in costs}


def night_points(
    night: PastNight, placed: Sequence[int | None], scoring: Scoring, decimals: int
) -> list[float]:
    """For each result."""
    earned = _by_place(placed, _ladder(scoring.scheme, scoring.table, entries(night, placed)))
    factors = _cost_factors(night, decimals) if scoring.scheme == "dr_neau" else {}
    per_night, per_knock_out = scoring.per_night, scoring.per_knock_out
    return [
        points * factors.get(each.paid_in, 1.0) + per_night + per_knock_out * each.knock_outs
        if each.points is None
        else each.points
        for each, points in zip(night.results, earned, strict=True)
    ]
