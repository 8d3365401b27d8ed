"""What the lab is asked about systems and indices, and what it answers."""

from feltside.blackjack.counting.indices import IndexRow, Indices
from feltside.blackjack.counting.strategy import Ramp
from feltside.blackjack.counting.systems import Count, System, Tags
from feltside.blackjack.rules.house_rules import Rules
from feltside.game import Value


class RemovalQuestion(Count, frozen=True):
    rules: Rules = Rules()


class RatedSystem(Value, frozen=True):
    system: System
    title: str
    tags: Tags
    balanced: bool
    starting_count: int
    betting_correlation: float
    """Of the tags with this game's effects of removal. A side count of aces is included."""
    insurance_correlation: float


class Removal(Value, frozen=True):
    effects_pct: tuple[float, ...]
    """The change in the player's edge, with best play, when one A, 2 … 10 leaves a full shoe."""
    chosen: RatedSystem
    """The count that was asked about."""
    systems: tuple[RatedSystem, ...]
    """Every system that has a name."""


class IndicesQuestion(Count, frozen=True):
    rules: Rules = Rules()
    ramp: Ramp | None = None
    """The bets that plays are ranked under. Default: 1, 2, 4 and 8 units, as the count rises."""


class RankedIndices(Value, frozen=True):
    indices: tuple[IndexRow, ...]
    """Most valuable first."""
    gains: tuple[float, ...]
    """An estimate of what each row adds to 100 rounds of basic strategy, in the ramp's units."""


class IndexSet(Value, frozen=True):
    indices: Indices
