"""Which bets to make: counts gathered into a few bands, and the best bet for each."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import inf
from typing import Final, NamedTuple

from feltside.lab.counting.plans import PlanQuestion, PlanStakes
from feltside.lab.counting.risk import Walk
from feltside.lab.questions import CountResult
from feltside.refusal import Refusal

_MOST_BANDS: Final = 12
_RAREST: Final = 0.01
"""The top band is at least this share of rounds: a rarer one's edge would be mostly noise."""
_SIZES_TRIED: Final = 400


class Band(NamedTuple):
    """Counts that share a bet. The mean and its square are a round's, for each cent on a hand."""

    start: int
    hands: int
    played: bool
    share: float
    mean: float
    mean_square: float


def bands_of(question: PlanQuestion) -> list[Band]:
    counts, stakes = question.counts, question.stakes
    edges = {own.count for own in question.bets} if question.bets else set(_usual_edges(counts))
    if (two := stakes.two_hands_from) is not None:
        edges |= {two} if two > min(edges) else {two - 1, two}
    if (leave := stakes.sit_out_below) is not None:
        edges = {leave - 1, leave, *(edge for edge in edges if edge > leave)}
    starts = sorted(edges)
    members: dict[int, list[CountResult]] = {}
    for each in counts:
        members.setdefault(starts[max(bisect_right(starts, each.count) - 1, 0)], []).append(each)
    total = sum(each.rounds for each in counts)
    bands = [_band(start, held, total, stakes) for start, held in members.items()]
    if not any(band.played for band in bands):
        raise Refusal(
            "No simulated round would be played. Sit out below a lower count.", code="never_plays"
        )
    return bands


def _usual_edges(counts: Sequence[CountResult]) -> range:
    rounds = list(accumulate(each.rounds for each in counts))

    def count_at(share: float) -> int:
        return counts[bisect_left(rounds, share * rounds[-1])].count

    # In all but a gift of a game, the lower half of the counts gets the smallest bet.
    middle = count_at(0.5)
    gift = sum(each.rounds * each.edge_pct for each in counts if each.count <= middle) > 0
    low, high = count_at(0.1) if gift else middle, count_at(1 - _RAREST)
    return range(low, high + 1, (high - low) // _MOST_BANDS + 1)


def _band(start: int, counts: Sequence[CountResult], total: int, stakes: PlanStakes) -> Band:
    hands, rounds = stakes.hands_at(start), sum(each.rounds for each in counts)
    mean = square = 0.0
    for each in counts:
        won = hands * each.edge_pct / 100
        variance = hands * (each.variance + (hands - 1) * (each.covariance or 0))
        mean += each.rounds / rounds * won
        square += each.rounds / rounds * (max(variance, 0) + won**2)
    played = stakes.sit_out_below is None or start >= stakes.sit_out_below
    return Band(start, hands, played, rounds / total, mean, square)


def walk_of(bands: Sequence[Band], bets: Sequence[int]) -> Walk:
    """A round that is sat out takes as long as any other."""
    staked = list(zip(bands, bets, strict=True))
    mean = sum(band.share * band.mean * bet for band, bet in staked)
    square = sum(band.share * band.mean_square * bet**2 for band, bet in staked)
    # Only made-up counts can have no variance, and the risks divide by it.
    return Walk(mean, max(square - mean**2, 1e-9))


def best_bets(bands: Sequence[Band], stakes: PlanStakes) -> tuple[int, ...]:
    """Those that win most within the risk; or else the safest; or the smallest, if all lose."""
    walks = {bets: walk_of(bands, bets) for bets in _ramps(bands, stakes)}
    winning = [bets for bets, walk in walks.items() if walk.mean > 0]
    if not winning:
        return tuple(stakes.min_bet * band.played for band in bands)
    needs = {bets: walks[bets].bankroll_for(stakes.risk_pct / 100) for bets in winning}
    if affordable := [bets for bets in winning if needs[bets] <= stakes.bankroll]:
        return max(affordable, key=lambda bets: walks[bets].mean)
    return min(winning, key=needs.__getitem__)


def _ramps(bands: Sequence[Band], stakes: PlanStakes) -> Iterator[tuple[int, ...]]:
    """Bets in proportion to each band's worth, from all at the minimum to all at the maximum."""
    worth, chip = _rising_worth(bands), stakes.betting_chip
    least = stakes.min_bet / max(*worth, 1e-9)
    most = stakes.max_bet / min((each for each in worth if each > 1e-9), default=inf)
    for step in range(_SIZES_TRIED + 1 if most else 1):
        size = least * (most / least) ** (step / _SIZES_TRIED)
        wanted = (size * each for each in worth)
        yield tuple(
            _in_chips(bet, chip, stakes) * band.played
            for band, bet in zip(bands, wanted, strict=True)
        )


def _in_chips(bet: float, chip: int, stakes: PlanStakes) -> int:
    if bet <= stakes.min_bet:
        return stakes.min_bet
    return max(stakes.min_bet, min(round(bet / chip), stakes.max_bet // chip) * chip)


def _rising_worth(bands: Sequence[Band]) -> list[float]:
    """Mean ÷ mean square. Neighbours that noise has put out of order share one value."""
    pools: list[tuple[float, float, list[Band]]] = []
    for band in bands:
        mean, square, held = band.share * band.mean, band.share * band.mean_square, [band]
        while pools and pools[-1][2][0].hands == band.hands:
            if pools[-1][0] * square <= mean * pools[-1][1]:
                break
            lower = pools.pop()
            mean, square, held = mean + lower[0], square + lower[1], lower[2] + held
        pools.append((mean, square, held))
    return [mean / max(square, 1e-12) for mean, square, held in pools for _ in held]
