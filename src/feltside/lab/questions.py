"""What the lab is asked, and what it answers. Values are per unit of the first bet."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.blackjack.counting.strategy import Ramp, RampStep, Strategy
from feltside.blackjack.rules.house_rules import SEATS, Play, Rules
from feltside.game import Value
from feltside.refusal import Refusal

MAX_ROUNDS: Final = 10**12
MAX_SEED: Final = 2**53 - 1
MAX_BANKROLL: Final = 10**12

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Bet = Annotated[int, Meta(ge=1, le=100)]


class RulesQuestion(Value, frozen=True):
    rules: Rules = Rules()


class HouseEdge(Value, frozen=True):
    house_edge_pct: float
    """From a fresh shoe, with the best play of every hand. Negative when the player is ahead."""


class OddsQuestion(Value, frozen=True):
    hand: Annotated[tuple[str, ...], Meta(max_length=32)]
    """Ranks, such as ``["8", "8"]``."""
    upcard: str
    rules: Rules = Rules()
    unseen: Annotated[tuple[_Count, ...], Meta(min_length=10, max_length=10)] | None = None
    """Counts of A, 2 … 9 and ten-values, hole card included. Default: the rest of a full shoe."""


class Odds(Value, frozen=True):
    ev: dict[Play, float]
    best: Play
    hand: str
    """In words: "soft 18", "a pair of eights"."""
    unseen: tuple[int, ...]


class ChartCell(Value, frozen=True):
    code: str
    """Stand, Hit, Double, sPlit or suRrender, then the fallbacks in small letters: ``Dh``."""
    plays: tuple[Play, ...]
    """Best first. Take the first that is allowed; the last always is."""


class ChartRow(Value, frozen=True):
    hand: str
    """The total, or the pair's rank."""
    cells: tuple[ChartCell, ...]


class CharlieRows(Value, frozen=True):
    """The totals that are played otherwise by a hand that is nearly a Charlie."""

    cards: int
    hard: tuple[ChartRow, ...]
    soft: tuple[ChartRow, ...]


class StrategyChart(Value, frozen=True):
    rules: Rules
    title: str
    """The rules in words."""
    upcards: tuple[str, ...]
    hard: tuple[ChartRow, ...]
    soft: tuple[ChartRow, ...]
    pairs: tuple[ChartRow, ...]
    charlie: tuple[CharlieRows, ...] = ()


class SimulationQuestion(Value, frozen=True):
    """Amounts are in betting units."""

    rules: Rules = Rules()
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 10_000_000
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    """Default: a random one, given in the result."""
    spread: Annotated[tuple[_Bet, ...], Meta(min_length=1, max_length=12)] = (1,)
    """The bets at a count of 1 or less, 2, 3 and so on. One number is a flat bet."""
    bankroll: Annotated[int, Meta(ge=1, le=MAX_BANKROLL)] = 100
    session_rounds: Annotated[int, Meta(ge=10, le=100_000)] = 1_000
    """The rounds are cut into sessions of this length, each starting with the bankroll."""
    strategy: Strategy = Strategy()
    """The count, its index plays, and a ramp that takes the place of `spread`."""
    other_players: Annotated[int, Meta(ge=0, le=SEATS - 1)] = 0
    """They are dealt first, and play basic strategy."""

    @property
    def ramp(self) -> Ramp:
        steps = (RampStep(count, bet) for count, bet in enumerate(self.spread, 1))
        return self.strategy.ramp or Ramp(tuple(steps))

    @property
    def least_stake(self) -> int:
        """A bankroll below this is ruined."""
        return min(step.bet for step in self.ramp.steps)

    def check(self) -> None:
        self.rules.check()
        self.strategy.check()
        if self.strategy.ramp and self.spread != (1,):
            raise Refusal("Give a spread or a ramp, not both.", code="spread_and_ramp")
        if self.other_players + max(step.hands for step in self.ramp.steps) > SEATS:
            raise Refusal(
                f"A table has {SEATS} seats: too few for two hands and {self.other_players} "
                "other players.",
                code="too_many_players",
            )
        if self.bankroll < self.least_stake:
            raise Refusal(
                "The bankroll must cover at least the smallest bet.", code="bankroll_below_minimum"
            )


class RoundShare(Value, frozen=True):
    net: float
    pct: float


class SessionPoint(Value, frozen=True):
    """How sessions stand after so many rounds."""

    rounds: int
    ruined_pct: float
    bankrolls: tuple[float, float, float, float, float]
    """The 5th, 25th, 50th, 75th and 95th percentiles. A ruined session stays at 0."""


class CountResult(Value, frozen=True):
    """The rounds that began at one count. Results are of one hand, per unit of its bet."""

    count: int
    """As a ramp reads it, any side count of aces included."""
    rounds: int
    frequency_pct: float
    played: int
    """The rounds that were not sat out. Only these make the figures below."""
    edge_pct: float
    """The player's, insurance included."""
    standard_error_pct: float
    variance: float
    covariance: float | None
    """Between the player's two hands, where the ramp plays two."""
    too_few: bool
    """The edge's standard error is over a quarter of a percent, or cannot be told."""


class Caution(Value, frozen=True):
    """A figure that rests on too few trials."""

    figure: Literal["house_edge_pct", "risk_of_ruin_pct", "lifetime_risk_of_ruin_pct"]
    detail: str


class SimulationResult(Value, frozen=True):
    rounds: int
    """All that were dealt, those sat out included. Figures for a round are over all of these."""
    seed: int
    house_edge_pct: float
    """The house's gain over the sum of the opening bets."""
    standard_error_pct: float
    sd_per_round: float
    average_bet: float
    units_per_100_rounds: float
    """The player's win rate."""
    win_pct: float
    push_pct: float
    loss_pct: float
    results: tuple[RoundShare, ...]
    """Every result that a round had, from the worst up."""
    bankroll: int
    session_rounds: int
    sessions: int
    risk_of_ruin_pct: float
    """The share of sessions in which the bankroll fell below the smallest bet."""
    lifetime_risk_of_ruin_pct: float
    """The same for a player who never stops, estimated from the edge and the deviation."""
    session_curve: tuple[SessionPoint, ...]
    seconds: float
    threads: int
    rounds_played: int = 0
    counts: tuple[CountResult, ...] = ()
    """Every count that a round began at, from the lowest up."""
    cautions: tuple[Caution, ...] = ()


class SimulationProgress(Value, frozen=True, tag_field="type", tag="progress"):
    rounds: int
    of: int
    house_edge_pct: float
    standard_error_pct: float
    counts: tuple[CountResult, ...] = ()


class SimulationDone(Value, frozen=True, tag_field="type", tag="done"):
    result: SimulationResult


class SimulationFailed(Value, frozen=True, tag_field="type", tag="failed"):
    detail: str
    code: str


SimulationUpdate = SimulationProgress | SimulationDone | SimulationFailed
