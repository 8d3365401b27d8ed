"""A player's record, summed up.

`ReviewTotals` takes in each round once and stays the same size, so a review costs no more after
ten thousand rounds than after ten.
"""

from collections.abc import Iterable
from typing import Final, get_args

from msgspec import Struct, field

from feltside.blackjack.rules.hand import Total, total_of, value_of
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.game import Millis, Value
from feltside.lab.coach.lessons import GradedChoice, GradedRound, HandKind
from feltside.money import Cents

COSTLIEST: Final = 10
RECENT_MISTAKES: Final = 40
MAX_POINTS: Final = 240


class PastMistake(Value, frozen=True):
    at: Millis
    casino: str
    rules: Rules
    tipsy: bool
    graded: GradedChoice


class BankrollPoint(Value, frozen=True):
    """Winnings in all, after so many rounds."""

    rounds: int
    actual: Cents
    expected: Cents
    """What the house edge and the player's mistakes would leave, without luck."""
    flawless: Cents
    """What the house edge alone would leave."""


class Accuracy(Value, frozen=True):
    decisions: int
    mistakes: int
    cost: Cents
    accuracy_pct: float | None
    """None until there has been a decision."""


class Review(Value, frozen=True):
    """`net` is `luck`, less `house_take`, less the cost of mistakes (`overall.cost`)."""

    rounds: int
    wagered: Cents
    net: Cents
    expected: Cents
    house_take: Cents
    luck: Cents
    overall: Accuracy
    by_kind: dict[HandKind, Accuracy]
    sober: Accuracy
    tipsy: Accuracy
    costliest: tuple[PastMistake, ...]
    bankroll: tuple[BankrollPoint, ...]
    mistakes_to_drill: int
    up_to_date: bool
    """False while a long backlog of rounds is being graded. Asking again carries on."""


class _Score(Struct):
    decisions: int = 0
    mistakes: int = 0
    cost: Cents = 0

    def accuracy(self) -> Accuracy:
        pct = 100 * (1 - self.mistakes / self.decisions) if self.decisions else None
        return Accuracy(self.decisions, self.mistakes, self.cost, pct)


class ReviewTotals(Struct):
    """Stored with the profile."""

    rounds: int = 0
    wagered: Cents = 0
    net: Cents = 0
    house_take: float = 0.0
    scores: dict[str, _Score] = field(default_factory=dict)
    costliest: list[PastMistake] = field(default_factory=list)
    recent: list[PastMistake] = field(default_factory=list)
    """The latest mistake in each situation, oldest first, until it is played right at a table."""
    points: list[BankrollPoint] = field(default_factory=list)
    rounds_per_point: int = 1

    def add(self, rounds: Iterable[GradedRound]) -> None:
        for graded in rounds:
            played = graded.round
            self.rounds += 1
            self.wagered += played.bet
            self.net += played.net
            # A stacked shoe leaves nothing to luck: what happened is what was to be expected.
            stacked_take = -played.net - graded.mistakes_cost
            self.house_take += stacked_take if played.stacked else graded.house_take
            for choice in graded.choices:
                self._mark(
                    PastMistake(played.at, played.casino, played.rules, played.tipsy, choice)
                )
            if self.rounds % self.rounds_per_point == 0:
                self.points.append(self._point())
            if len(self.points) == MAX_POINTS:
                self.points = self.points[1::2]
                self.rounds_per_point *= 2

    def review(self, up_to_date: bool = True) -> Review:
        now = self._point()
        earlier = [p for p in (BankrollPoint(0, 0, 0, 0), *self.points) if p.rounds < now.rounds]
        return Review(
            rounds=self.rounds,
            wagered=self.wagered,
            net=self.net,
            expected=now.expected,
            house_take=-now.flawless,
            luck=self.net - now.expected,
            overall=self._accuracy("overall"),
            by_kind={kind: self._accuracy(kind) for kind in get_args(HandKind)},
            sober=self._accuracy("sober"),
            tipsy=self._accuracy("tipsy"),
            costliest=tuple(self.costliest),
            bankroll=(*earlier, now),
            mistakes_to_drill=len(self.recent),
            up_to_date=up_to_date,
        )

    def _mark(self, made: PastMistake) -> None:
        choice = made.graded
        for group in ("overall", choice.kind, "tipsy" if made.tipsy else "sober"):
            score = self.scores.setdefault(group, _Score())
            score.decisions += 1
            score.mistakes += choice.mistake
            score.cost += choice.cost
        lesson = _lesson(choice)
        others = [past for past in self.recent if _lesson(past.graded) != lesson]
        self.recent = [*others, made][-RECENT_MISTAKES:] if choice.mistake else others
        if choice.mistake:
            ranked = sorted([made, *self.costliest], key=lambda past: -past.graded.cost)
            self.costliest = ranked[:COSTLIEST]

    def _accuracy(self, group: str) -> Accuracy:
        return self.scores.get(group, _Score()).accuracy()

    def _point(self) -> BankrollPoint:
        flawless = -round(self.house_take)
        expected = flawless - self._accuracy("overall").cost
        return BankrollPoint(self.rounds, self.net, expected, flawless)


def _lesson(graded: GradedChoice) -> tuple[HandKind, Total | None, int, Action]:
    """Equal for choices that teach the same thing. Insurance is the same whatever the hand."""
    decision = graded.choice.decision
    total = None if graded.kind == "insurance" else total_of(decision.cards)
    return graded.kind, total, value_of(decision.upcard), graded.basic
