"""What the planner is asked, and what it answers. Amounts are cents."""

from itertools import pairwise
from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.blackjack.counting.strategy import LARGEST_BET, Ramp, RampStep
from feltside.blackjack.counting.systems import LARGEST_COUNT, CountValue
from feltside.blackjack.rules.house_rules import SEATS
from feltside.game import Value
from feltside.lab.questions import MAX_ROUNDS, CountResult
from feltside.money import MAX_AMOUNT, show_dollars
from feltside.refusal import Refusal

ROUNDS_AN_HOUR: Final = (209, 139, 105, 84, 70, 60, 52)
"""For one to seven players, from Kilby's *Casino Operations Management*."""
PLAN_ROUNDS: Final = 100_000_000
PLAN_SEED: Final = 1
"""Fixed, so that the same question gets the same plan."""
MOST_OWN_BETS: Final = 32
CHIPS: Final = (1, 100, 500, 2_500, 10_000, 50_000, 100_000)
_ABSURD: Final = 10_000

_Bet = Annotated[int, Meta(ge=1, le=LARGEST_BET)]
_Bankroll = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]


class PlanStakes(Value, frozen=True):
    bankroll: _Bankroll = 2_000_000
    min_bet: _Bet = 1_000
    max_bet: _Bet = 20_000
    """The table's maximum, or the most that the player dares to put out."""
    chip: _Bet | None = None
    """Raised bets are multiples of it. Default: the largest usual chip within the minimum."""
    risk_pct: Annotated[float, Meta(ge=0.01, le=50)] = 5
    """The risk of ruin that the player accepts, if they never stop."""
    sit_out_below: CountValue | None = None
    two_hands_from: CountValue | None = None
    players: Annotated[int, Meta(ge=1, le=SEATS)] = 1
    """At the table, the counter included."""
    rounds_per_hour: Annotated[int, Meta(ge=10, le=1_000)] | None = None
    """Default: the usual pace for that many players."""
    trip_hours: Annotated[int, Meta(ge=1, le=10_000)] = 40
    trip_bankroll: _Bankroll | None = None
    """Default: the whole bankroll."""

    def check(self) -> None:
        least = show_dollars(self.min_bet)
        if self.max_bet < self.min_bet:
            raise Refusal(
                f"The largest bet, {show_dollars(self.max_bet)}, is below the smallest, {least}.",
                code="max_below_min",
            )
        if self.money_for_trip > self.bankroll:
            raise Refusal(
                "The money for the trip cannot be more than the bankroll.",
                code="trip_above_bankroll",
            )
        if self.money_for_trip < self.min_bet:
            raise Refusal(
                f"{show_dollars(self.money_for_trip)} does not cover the smallest bet, {least}.",
                code="bankroll_below_minimum",
            )

    def hands_at(self, count: int) -> int:
        return 1 if self.two_hands_from is None or count < self.two_hands_from else 2

    @property
    def flat_ramp(self) -> Ramp:
        """The bets to simulate for a plan: one unit at every count, on as many hands as planned."""
        edges = sorted({-LARGEST_COUNT, self.two_hands_from or 0})
        return Ramp(tuple(RampStep(count, 1, self.hands_at(count)) for count in edges))

    @property
    def money_for_trip(self) -> int:
        return self.trip_bankroll or self.bankroll

    @property
    def pace(self) -> int:
        return self.rounds_per_hour or ROUNDS_AN_HOUR[self.players - 1]

    @property
    def betting_chip(self) -> int:
        return self.chip or max(chip for chip in CHIPS if chip <= self.min_bet)


class OwnBet(Value, frozen=True):
    count: CountValue
    """It holds up to the next bet's count. The first holds below its own too."""
    bet: _Bet


class PlanQuestion(Value, frozen=True):
    counts: Annotated[tuple[CountResult, ...], Meta(min_length=1, max_length=2 * LARGEST_COUNT + 1)]
    """From a simulation in which every round was played."""
    stakes: PlanStakes = PlanStakes()
    bets: Annotated[tuple[OwnBet, ...], Meta(min_length=1, max_length=MOST_OWN_BETS)] | None = None
    """By rising count. Default: those that win most within the risk."""

    def check(self) -> None:
        self.stakes.check()
        orders = {
            "counts": [each.count for each in self.counts],
            "bets": [each.count for each in self.bets or ()],
        }
        for name, order in orders.items():
            if any(low >= high for low, high in pairwise(order)):
                raise Refusal(f"The {name} must be in rising order.", code="counts_out_of_order")
        for each in self.counts:
            self._check_count(each)
        for own in self.bets or ():
            if not self.stakes.min_bet <= own.bet <= self.stakes.max_bet:
                raise Refusal(
                    f"The bet of {show_dollars(own.bet)} at a count of {own.count} is outside the "
                    f"limits, {show_dollars(self.stakes.min_bet)} to "
                    f"{show_dollars(self.stakes.max_bet)}.",
                    code="bet_outside_limits",
                )

    def _check_count(self, each: CountResult) -> None:
        if abs(each.count) > LARGEST_COUNT:
            raise Refusal(
                f"The count goes beyond ±{LARGEST_COUNT}, which is too far to plan for. "
                "Use smaller tags, or a start nearer to 0.",
                code="impossible_count",
            )
        possible = (
            0 < each.rounds <= MAX_ROUNDS
            and max(abs(each.edge_pct), each.variance, abs(each.covariance or 0)) < _ABSURD
            and each.variance >= 0
        )
        if not possible:
            raise Refusal(
                "One of the counts has figures that no simulation gives.", code="impossible_count"
            )
        if each.played != each.rounds:
            raise Refusal(
                f"Rounds were sat out at a count of {each.count}. Simulate with none sat out, and "
                "give `sit_out_below` in the stakes.",
                code="counts_sat_out",
            )
        if self.stakes.hands_at(each.count) == 2 and each.covariance is None and each.played > 1:
            raise Refusal(
                f"Only one hand was simulated at a count of {each.count}.",
                code="two_hands_not_simulated",
            )


class PlannedBet(Value, frozen=True):
    count: int
    """The lowest that it holds at. The first row holds below its count too."""
    counts: str
    """In words: "0 or less", "+3", "+4 to +5"."""
    frequency_pct: float
    edge_pct: float
    """The player's."""
    bet: int
    """On each hand. 0 where the player sits out."""
    hands: int


class BankrollPoint(Value, frozen=True):
    hours: float
    bankrolls: tuple[int, int, int, int, int]
    """The 5th, 25th, 50th, 75th and 95th percentiles. A ruined player stays at 0."""


Verdict = Literal["beatable", "too_close", "too_risky", "losing_bets", "unbeatable"]


class Plan(Value, frozen=True):
    verdict: Verdict
    summary: str
    """The verdict in words."""
    bets: tuple[PlannedBet, ...]
    ramp: Ramp
    """The same bets, as a simulation or a table takes them."""
    rounds: int
    """How many were simulated."""
    rounds_per_hour: int
    played_pct: float
    average_bet: float
    """Of a round that is played, with both hands added up."""
    win_per_hour: float
    win_per_hour_error: float
    """One standard error."""
    sd_per_hour: float
    trip_risk_pct: float
    trip_ahead_pct: float
    """The chance of coming home with more."""
    lifetime_risk_pct: float
    bankroll_needed: int | None
    """For these bets to run the accepted risk. This and the next three are null for losing bets."""
    n0_rounds: float | None
    """After this many rounds the expected win equals one standard deviation."""
    n0_hours: float | None
    score: float | None
    trip: tuple[BankrollPoint, ...]
