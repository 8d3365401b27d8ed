"""A test shoe: one shoe at a real table with no hints, and the report on it."""

from collections.abc import Sequence
from typing import Final

from feltside.cards import Card
from feltside.game import Millis, Value
from feltside.lab.coach.lessons import GradedRound
from feltside.lab.counting.plans import ROUNDS_AN_HOUR
from feltside.money import Cents

COUNT_CHECKS: Final = 4


class CountCheck(Value, frozen=True):
    after_round: int
    dealt: int
    said: float | None
    """None if the player had lost the count."""
    count: float


class ShoeError(Value, frozen=True):
    round: int
    situation: str
    verdict: str
    why: str
    cost: Cents
    hand: tuple[Card, ...] = ()
    upcard: Card | None = None


class ShoeScore(Value, frozen=True):
    asked: int
    right: int
    cost: Cents = 0


class ShoeSummary(Value, frozen=True):
    at: Millis
    whole: bool
    """False if it was ended before the cut card."""
    rounds: int
    plays: ShoeScore
    bets: ShoeScore
    counts: ShoeScore
    """A wrong count costs only through the plays and bets that follow from it."""
    cost_an_hour: Cents


class ShoeReport(Value, frozen=True):
    summary: ShoeSummary
    net: Cents
    rounds_an_hour: int
    """A casino's, for a table as full as this one."""
    own_rounds_an_hour: int | None
    play_errors: tuple[ShoeError, ...]
    bet_errors: tuple[ShoeError, ...]
    checks: tuple[CountCheck, ...]


class ShoeTest(Value, frozen=True):
    """Stored under its table's code."""

    shoe: int
    counting: bool
    """A player of basic strategy is asked for no count."""
    checks: tuple[CountCheck, ...] = ()
    report: ShoeReport | None = None

    def count_due_at(self, cut: int) -> int | None:
        """The cards dealt from which the count is next asked for. The checks are evenly spread."""
        marks = (cut * part // (COUNT_CHECKS + 1) for part in range(1, COUNT_CHECKS + 1))
        checked = self.checks[-1].dealt if self.checks else 0
        return next((mark for mark in marks if self.counting and mark > checked), None)


def report_on(
    test: ShoeTest, rounds: Sequence[GradedRound], dealt_rounds: int, whole: bool, at: Millis
) -> ShoeReport:
    """`dealt_rounds` counts those that the player sat out too, since they take time as well."""
    play_errors, bet_errors = [], []
    for number, graded in enumerate(rounds, 1):
        if (bet := graded.bet) and bet.mistake:
            bet_errors.append(ShoeError(number, bet.situation, bet.verdict, bet.why, bet.cost))
        for each in graded.choices:
            if each.mistake:
                hand = each.choice.decision
                told = (each.situation, each.verdict, each.why)
                play_errors.append(ShoeError(number, *told, each.cost, hand.cards, hand.upcard))
    plays = _score(sum(len(graded.choices) for graded in rounds), play_errors)
    bets = _score(sum(graded.bet is not None for graded in rounds), bet_errors)
    counts = ShoeScore(len(test.checks), sum(each.said == each.count for each in test.checks))

    played = [graded.round for graded in rounds]
    boxes = [len(each.bets) + each.opening.other_boxes for each in played if each.opening]
    pace = ROUNDS_AN_HOUR[round(sum(boxes) / len(boxes)) - 1 if boxes else 0]
    dealt_rounds = max(dealt_rounds, len(played), 1)
    cost_an_hour = round((plays.cost + bets.cost) * pace / dealt_rounds)
    took = played[-1].at - played[0].at if played else 0
    return ShoeReport(
        summary=ShoeSummary(at, whole, len(played), plays, bets, counts, cost_an_hour),
        net=sum(each.net for each in played),
        rounds_an_hour=pace,
        own_rounds_an_hour=round((dealt_rounds - 1) * 3_600_000 / took) if took else None,
        play_errors=tuple(play_errors),
        bet_errors=tuple(bet_errors),
        checks=test.checks,
    )


def _score(asked: int, errors: Sequence[ShoeError]) -> ShoeScore:
    return ShoeScore(asked, asked - len(errors), sum(error.cost for error in errors))
