"""The bases of what a `table_note` records. A class's name is its `kind`, also in the store."""

from typing import ClassVar, Literal

from feltside.game import PlayerId, Value, snake_case

Topic = Literal[
    "seats", "buy_in", "request", "cash_out", "correction", "settings", "clock", "money"
]  # fmt: skip


class Fact(Value, frozen=True, tag_field="kind", tag=snake_case, omit_defaults=True):
    topic: ClassVar[Topic] = "seats"


class PlayerFact(Fact, frozen=True):
    player: PlayerId
    name: str
    """As it was then, told apart from any namesake's."""
