"""A player's record, summed up.

`ReviewTotals` takes in each round once and stays the same size, so a review costs no more after
ten thousand rounds than after ten.
"""

from collections.abc import Iterable
from typing import Final, get_args

from msgspec import Struct, field

from feltside.blackjack.round.record import Decision
from feltside.blackjack.rules.hand import value_of
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.game import Millis, Value
from feltside.lab.coach.lessons import AdviceQuestion, GradedChoice, GradedRound, HandKind
from feltside.lab.coach.winnings import BankrollPoint, RunningWinnings, Winnings
from feltside.lab.wording import name_total
from feltside.money import Cents

COSTLIEST: Final = 10
RECENT_MISTAKES: Final = 40


class PastMistake(Value, frozen=True):
    at: Millis
    casino: str
    rules: Rules
    tipsy: bool
    graded: GradedChoice

    @property
    def topic(self) -> str:
        return topic_of(self.graded.kind, self.graded.choice.decision, self.graded.play)

    @property
    def question(self) -> AdviceQuestion:
        return AdviceQuestion(self.graded.choice.decision, self.rules, self.graded.indices)


class Accuracy(Value, frozen=True):
    decisions: int
    mistakes: int
    cost: Cents
    accuracy_pct: float | None
    """None until there has been a decision."""


class PracticeRounds(Value, frozen=True):
    """Those from stacked shoes, which say nothing about luck or the edge."""

    rounds: int
    wagered: Cents
    net: Cents
    mistakes_cost: Cents


class Review(Value, frozen=True):
    """`net` is `luck`, less `house_take`, less the cost of mistakes (`overall.cost`).

    Those figures and `bankroll` are for every round. `shuffled` and `practice` tell them apart.
    """

    rounds: int
    wagered: Cents
    net: Cents
    expected: Cents
    house_take: Cents
    luck: Cents
    shuffled: Winnings
    practice: PracticeRounds
    overall: Accuracy
    by_kind: dict[HandKind, Accuracy]
    index_plays: Accuracy
    bets: Accuracy
    """Against a ramp. They are no part of `overall`."""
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

    def add(self, mistake: bool, cost: Cents) -> None:
        self.decisions += 1
        self.mistakes += mistake
        self.cost += cost

    def accuracy(self) -> Accuracy:
        pct = 100 * (1 - self.mistakes / self.decisions) if self.decisions else None
        return Accuracy(self.decisions, self.mistakes, self.cost, pct)


class ReviewTotals(Struct):
    """Stored with the profile."""

    records: int = 0
    """The number of the last record that was taken in."""
    every_round: RunningWinnings = field(default_factory=RunningWinnings)
    shuffled: RunningWinnings = field(default_factory=RunningWinnings)
    scores: dict[str, _Score] = field(default_factory=dict)
    costliest: list[PastMistake] = field(default_factory=list)
    recent: list[PastMistake] = field(default_factory=list)
    """The latest mistake in each situation, oldest first, until it is played right at a table."""

    def add(self, rounds: Iterable[GradedRound]) -> None:
        for graded in rounds:
            played, cost = graded.round, graded.mistakes_cost
            # A stacked shoe leaves nothing to luck: what happened is what was to be expected.
            take = -played.net - cost if played.stacked else graded.house_take
            self.every_round.add(played.bet, played.net, take, cost)
            if not played.stacked:
                self.shuffled.add(played.bet, played.net, take, cost)
            if graded.bet:
                self._score("bets").add(graded.bet.mistake, graded.bet.cost)
            for choice in graded.choices:
                self._mark(
                    PastMistake(played.at, played.casino, played.rules, played.tipsy, choice)
                )

    def review(self, up_to_date: bool = True) -> Review:
        every, shuffled = self.every_round.winnings(), self.shuffled.winnings()
        return Review(
            rounds=every.rounds,
            wagered=every.wagered,
            net=every.net,
            expected=every.expected,
            house_take=every.house_take,
            luck=every.luck,
            shuffled=shuffled,
            practice=PracticeRounds(
                rounds=every.rounds - shuffled.rounds,
                wagered=every.wagered - shuffled.wagered,
                net=every.net - shuffled.net,
                mistakes_cost=every.mistakes_cost - shuffled.mistakes_cost,
            ),
            overall=self._score("overall").accuracy(),
            by_kind={kind: self._score(kind).accuracy() for kind in get_args(HandKind)},
            index_plays=self._score("index_plays").accuracy(),
            bets=self._score("bets").accuracy(),
            sober=self._score("sober").accuracy(),
            tipsy=self._score("tipsy").accuracy(),
            costliest=tuple(self.costliest),
            bankroll=every.bankroll,
            mistakes_to_drill=len(self.recent),
            up_to_date=up_to_date,
        )

    def _mark(self, made: PastMistake) -> None:
        choice = made.graded
        groups = ["overall", choice.kind, "tipsy" if made.tipsy else "sober"]
        for group in [*groups, "index_plays"] if choice.indices else groups:
            self._score(group).add(choice.mistake, choice.cost)
        others = [past for past in self.recent if past.topic != made.topic]
        self.recent = [*others, made][-RECENT_MISTAKES:] if choice.mistake else others
        if choice.mistake:
            ranked = sorted([made, *self.costliest], key=lambda past: -past.graded.cost)
            self.costliest = ranked[:COSTLIEST]

    def _score(self, group: str) -> _Score:
        return self.scores.setdefault(group, _Score())


def topic_of(kind: HandKind, decision: Decision, play: Action) -> str:
    """Equal for hands that teach the same thing. Insurance is the same whatever the hand."""
    total = "" if kind == "insurance" else name_total(decision.cards)
    return f"{kind}/{total}/{value_of(decision.upcard)}/{play}"
