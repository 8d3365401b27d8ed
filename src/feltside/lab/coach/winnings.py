"""What some rounds won, told apart into the edge, mistakes and luck."""

from statistics import NormalDist
from typing import Final

from msgspec import Struct, field

from feltside.game import Value
from feltside.money import Cents, show_dollars

MAX_POINTS: Final = 240
_VARIANCE: Final = 1.33
"""Of a round, in squared bets."""


class BankrollPoint(Value, frozen=True):
    """Winnings in all, after so many rounds."""

    rounds: int
    actual: Cents
    expected: Cents
    """What the shoes' edges and the player's mistakes would leave, without luck."""
    flawless: Cents
    """What the edges alone would leave."""


class Winnings(Value, frozen=True):
    """`net` is `luck`, less `house_take`, less `mistakes_cost`."""

    rounds: int
    wagered: Cents
    net: Cents
    expected: Cents
    house_take: Cents
    """Negative for a player whose bets had the edge."""
    mistakes_cost: Cents
    luck: Cents
    luck_in_words: str
    bankroll: tuple[BankrollPoint, ...]


class RunningWinnings(Struct):
    """It stays the same size, by keeping every other point when it has too many."""

    rounds: int = 0
    wagered: Cents = 0
    squared_bets: int = 0
    net: Cents = 0
    house_take: float = 0.0
    mistakes_cost: Cents = 0
    points: list[tuple[int, Cents, Cents, Cents]] = field(default_factory=list)
    rounds_per_point: int = 1

    def add(self, bet: Cents, net: Cents, house_take: float, mistakes_cost: Cents) -> None:
        self.rounds += 1
        self.wagered += bet
        self.squared_bets += bet * bet
        self.net += net
        self.house_take += house_take
        self.mistakes_cost += mistakes_cost
        if self.rounds % self.rounds_per_point == 0:
            self.points.append(self._point())
        if len(self.points) == MAX_POINTS:
            self.points = self.points[1::2]
            self.rounds_per_point *= 2

    def winnings(self) -> Winnings:
        now = BankrollPoint(*self._point())
        earlier = [BankrollPoint(*p) for p in ((0, 0, 0, 0), *self.points) if p[0] < now.rounds]
        return Winnings(
            rounds=self.rounds,
            wagered=self.wagered,
            net=self.net,
            expected=now.expected,
            house_take=-now.flawless,
            mistakes_cost=self.mistakes_cost,
            luck=self.net - now.expected,
            luck_in_words=self._luck_in_words(now.expected) if self.rounds else "",
            bankroll=(*earlier, now),
        )

    def _point(self) -> tuple[int, Cents, Cents, Cents]:
        flawless = -round(self.house_take)
        return self.rounds, self.net, flawless - self.mistakes_cost, flawless

    def _luck_in_words(self, expected: Cents) -> str:
        luck = self.net - expected
        rounds = "1 round" if self.rounds == 1 else f"{self.rounds:,} rounds"
        real = _result(self.net, "won", "lost", "broke even")
        usual = _result(expected, "win", "lose", "break even")
        told = f"You {real} in {rounds}. On average, the same bets and play {usual}."
        if not luck:
            return told
        kind, run = ("good", "well") if luck > 0 else ("bad", "badly")
        told += f" The difference, {show_dollars(abs(luck))}, is {kind} luck"
        one_in = 1 / max(NormalDist().cdf(-abs(luck) / self._deviation()), 1e-9)
        if self.rounds < 3:  # Too few for the normal curve.
            return f"{told}."
        if one_in < 4:
            return f"{told}, and nothing unusual."
        often = "less than 1 time in 1,000" if one_in > 1000 else f"about 1 time in {one_in:.0f}"
        return f"{told}: the cards run this {run} {often}."

    def _deviation(self) -> float:
        return float((_VARIANCE * self.squared_bets) ** 0.5)


def _result(amount: Cents, up: str, down: str, level: str) -> str:
    return f"{up if amount > 0 else down} {show_dollars(abs(amount))}" if amount else level
