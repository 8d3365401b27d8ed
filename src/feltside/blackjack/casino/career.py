"""What the casinos know of a regular, and the tables that they open to one."""

from typing import Final

from feltside.blackjack.casino.casinos import CasinoId
from feltside.game import Millis, PlayerId, Value
from feltside.money import Cents, dollars

STAKE: Final = dollars(100)
"""What a career starts with, and starts again with."""


class Limits(Value, frozen=True):
    """One of the tables that every casino has."""

    name: str
    min_bet: Cents
    max_bet: Cents
    opens_at: Cents
    """Once the bankroll has been this high, the table stays open."""


LADDER: Final = (
    Limits("Five-dollar table", dollars(5), dollars(100), 0),
    Limits("Main floor", dollars(10), dollars(500), 0),
    Limits("Green-chip table", dollars(25), dollars(1000), dollars(300)),
    Limits("High-limit room", dollars(50), dollars(2500), dollars(750)),
    Limits("Black-chip table", dollars(100), dollars(5000), dollars(2000)),
    Limits("Private room", dollars(500), dollars(25_000), dollars(10_000)),
)
LOWEST: Final = LADDER[0]


class Custom(Value, frozen=True):
    """What one casino has seen of a player."""

    rounds: int = 0
    drink: str | None = None


class Career(Value, frozen=True):
    """The bankroll is its player's, as at any table."""

    player: PlayerId
    began_at: Millis
    best: Cents
    """The highest that the bankroll has been between rounds."""
    seen_at: Millis
    custom: dict[CasinoId, Custom]

    def custom_at(self, casino: CasinoId) -> Custom:
        return self.custom.get(casino, Custom())

    @property
    def open_tables(self) -> list[Limits]:
        return [limits for limits in LADDER if limits.opens_at <= self.best]
