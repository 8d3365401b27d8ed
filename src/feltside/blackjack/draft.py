"""The next table, while one command is still working it out."""

from typing import Any, TypeVar

from msgspec.structs import replace

from feltside.blackjack.rules.hand import Hand
from feltside.blackjack.state import Player, Round, Table
from feltside.game import Context, Event, MemberId, PlayerId, Step, Value
from feltside.refusal import Refusal, refuse

Item = TypeVar("Item")


def with_item(items: tuple[Item, ...], index: int, *new: Item) -> tuple[Item, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def why_not_yet(table: Table, doing: str) -> str | None:
    """For what can be done only between rounds."""
    return f"A round is in play. You can {doing} when it ends." if table.live_round else None


class StepBuilder:
    """Collects one command's changes and events. A refusal simply abandons it."""

    def __init__(self, table: Table, context: Context) -> None:
        self.table = table
        self.context = context
        self.events: list[Event] = []
        self.records: list[tuple[MemberId, Value]] = []
        self.new_decision = False
        self.milestone = False

    def step(self) -> Step[Table]:
        return Step(
            self.table, self.events, self.new_decision, self.milestone, records=self.records
        )

    @property
    def round(self) -> Round:
        assert self.table.round is not None
        return self.table.round

    def acting_player(self) -> Player:
        player = self.table.player_of(self.context.actor.id)
        if player is None:
            raise Refusal("Take a seat first.")
        return player

    def between_rounds(self, doing: str) -> None:
        refuse(why_not_yet(self.table, doing))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def change_player(self, player_id: PlayerId, **fields: Any) -> Player:
        player = replace(self.table.player(player_id), **fields)
        self.change(players=with_item(self.table.players, player_id - 1, player))
        return player

    def change_round(self, **fields: Any) -> None:
        self.change(round=replace(self.round, **fields))

    def change_spot(self, spot: int, **fields: Any) -> None:
        spots = self.round.spots
        self.change_round(spots=with_item(spots, spot, replace(spots[spot], **fields)))

    def change_hand(self, spot: int, index: int, **fields: Any) -> Hand:
        hands = self.round.spots[spot].hands
        hand = replace(hands[index], **fields)
        self.change_spot(spot, hands=with_item(hands, index, hand))
        return hand

    def clear_readiness(self) -> None:
        self.change(
            players=tuple(replace(p, ready=False, seed=None) for p in self.table.players),
            deadline=None,
        )
