"""The next state of a round, while one command is still working it out."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from feltside.blackjack.round.state import Round
from feltside.blackjack.shoe.shoe import Shoe
from feltside.game import Event, PlayerId
from feltside.money import Cents

Item = TypeVar("Item")


def with_item(items: tuple[Item, ...], index: int, *new: Item) -> tuple[Item, ...]:
    return (*items[:index], *new, *items[index + 1 :])


@dataclass(slots=True)
class RoundBuilder:
    """All that a round needs from its table, and all that it changes there."""

    round: Round
    shoe: Shoe
    bankrolls: dict[PlayerId, Cents]
    absent: Container[PlayerId]
    """They are not waited for: they decline what is offered, and stand."""
    events: list[Event]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def change_round(self, **fields: Any) -> None:
        self.round = replace(self.round, **fields)

    def change_spot(self, spot: int, **fields: Any) -> None:
        spots = self.round.spots
        self.round = replace(
            self.round, spots=with_item(spots, spot, replace(spots[spot], **fields))
        )

    def change_hand(self, spot: int, index: int, **fields: Any) -> None:
        hands = self.round.spots[spot].hands
        self.change_spot(spot, hands=with_item(hands, index, replace(hands[index], **fields)))
