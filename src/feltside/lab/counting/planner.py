"""From one simulation's counts, what any bets win and risk. It takes a few milliseconds."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from typing import Final

from feltside.blackjack.counting.strategy import Ramp, RampStep
from feltside.lab.counting.bets import Band, bands_of, best_bets, walk_of
from feltside.lab.counting.plans import (
    BankrollPoint,
    Plan,
    PlannedBet,
    PlanQuestion,
    PlanStakes,
    Verdict,
)
from feltside.lab.counting.risk import Walk
from feltside.lab.wording import signed
from feltside.money import show_dollars

_POINTS: Final = 20


def make_plan(question: PlanQuestion) -> Plan:
    question.check()
    stakes, bands = question.stakes, bands_of(question)
    bets = _own_bets(question, bands) if question.bets else best_bets(bands, stakes)
    walk, pace = walk_of(bands, bets), stakes.pace
    rounds = sum(each.rounds for each in question.counts)
    error = sqrt(walk.variance / rounds)
    # Anything less is no win at all, and its N0 would overflow.
    wins = walk.mean > 1e-9 * sqrt(walk.variance)
    needed = 100 * ceil(walk.bankroll_for(stakes.risk_pct / 100) / 100) if wins else None
    n0 = walk.variance / walk.mean**2 if wins else None
    verdict = _verdict(question, walk, error)
    played = sum(band.share for band in bands if band.played)
    staked = sum(band.share * band.hands * bet for band, bet in zip(bands, bets, strict=True))
    money, trip_rounds = stakes.money_for_trip, pace * stakes.trip_hours
    steps = (RampStep(b.start, bet, b.hands) for b, bet in zip(bands, bets, strict=True) if bet)
    return Plan(
        verdict=verdict,
        summary=_summary(verdict, stakes, pace * walk.mean, needed, own=bool(question.bets)),
        bets=tuple(_rows(bands, bets)),
        ramp=Ramp(tuple(steps), stakes.sit_out_below),
        rounds=rounds,
        rounds_per_hour=pace,
        played_pct=100 * played,
        average_bet=staked / played,
        win_per_hour=pace * walk.mean,
        win_per_hour_error=pace * error,
        sd_per_hour=sqrt(pace * walk.variance),
        trip_risk_pct=100 * walk.chance_below(0, money, trip_rounds),
        trip_ahead_pct=100 * (1 - walk.chance_below(money, money, trip_rounds)),
        lifetime_risk_pct=100 * walk.lifetime_risk(stakes.bankroll),
        bankroll_needed=needed,
        n0_rounds=n0,
        n0_hours=n0 and n0 / pace,
        score=n0 and 1e6 / n0,
        trip=tuple(_trip(walk, stakes)),
    )


def _own_bets(question: PlanQuestion, bands: Sequence[Band]) -> tuple[int, ...]:
    own = question.bets or ()
    counts = [each.count for each in own]
    return tuple(own[max(bisect_right(counts, b.start) - 1, 0)].bet * b.played for b in bands)


def _verdict(question: PlanQuestion, walk: Walk, error: float) -> Verdict:
    stakes = question.stakes
    if abs(walk.mean) < 2 * error:
        return "too_close"
    if walk.mean < 0:
        bands = bands_of(PlanQuestion(question.counts, stakes))
        return "losing_bets" if walk_of(bands, best_bets(bands, stakes)).mean > 0 else "unbeatable"
    within = walk.bankroll_for(stakes.risk_pct / 100) <= stakes.bankroll
    return "beatable" if within else "too_risky"


def _summary(
    verdict: Verdict, stakes: PlanStakes, win: float, needed: int | None, own: bool
) -> str:
    cents = abs(round(win))
    hourly = f"{show_dollars(round(cents, -2) if cents >= 1_000 else cents)} an hour"
    risk = f"a {stakes.risk_pct:g}% risk of ruin"
    limits = " to ".join(map(show_dollars, sorted({stakes.min_bet, stakes.max_bet})))
    match verdict:
        case "beatable":
            return f"These bets win about {hourly}, within {risk}."
        case "too_risky":
            needs = f"a bankroll of {show_dollars(needed or 0)}"
            if own:
                return f"These bets win about {hourly}, but {risk} would need {needs}."
            return f"No winning bets keep to {risk}. These are the safest, and need {needs}."
        case "losing_bets":
            return f"These bets lose about {hourly}. A wider spread would win."
        case "unbeatable":
            return f"This game cannot be beaten with bets of {limits}. These lose about {hourly}."
        case "too_close":
            return "So far, the simulation cannot tell whether these bets win or lose."


def _rows(bands: Sequence[Band], bets: Sequence[int]) -> Iterator[PlannedBet]:
    tops = [*(band.start - 1 for band in bands[1:]), None]
    for band, top, bet in zip(bands, tops, bets, strict=True):
        if top is None:
            words = f"{signed(band.start)} or more" if len(bands) > 1 else "any"
        elif band is bands[0]:
            words = f"{signed(top)} or less"
        else:
            words = " to ".join(map(signed, sorted({band.start, top})))
        edge = 100 * band.mean / band.hands
        yield PlannedBet(band.start, words, 100 * band.share, edge, bet, band.hands)


def _trip(walk: Walk, stakes: PlanStakes) -> Iterator[BankrollPoint]:
    for point in range(_POINTS + 1):
        # Closer together at the start, where the curves bend most.
        hours = stakes.trip_hours * (point / _POINTS) ** 2
        worst, low, median, high, best = (
            round(walk.percentile(share, stakes.money_for_trip, hours * stakes.pace))
            for share in (0.05, 0.25, 0.5, 0.75, 0.95)
        )
        yield BankrollPoint(hours, (worst, low, median, high, best))
