"""The next table, while one command is still working it out."""

from typing import Any

from msgspec.structs import replace

from feltside.blackjack.round.builder import with_item
from feltside.blackjack.table.events import BoughtIn
from feltside.blackjack.table.state import Player, Table
from feltside.game import Context, Event, MemberId, PlayerId, Record, Step
from feltside.money import Cents
from feltside.refusal import Refusal, refuse


def why_not_yet(table: Table, doing: str) -> Refusal | None:
    """For what can be done only between rounds."""
    if table.live_round:
        return Refusal(f"A round is in play. You can {doing} when it ends.", code="round_in_play")
    return None


class StepBuilder:
    """Collects one command's changes and events. A refusal simply abandons it."""

    def __init__(self, table: Table, context: Context) -> None:
        self.table = table
        self.context = context
        self.events: list[Event] = []
        self.records: list[tuple[MemberId, Record]] = []
        self.new_decision = False
        self.milestone = False

    def build(self) -> Step[Table]:
        return Step(
            self.table, self.events, self.new_decision, self.milestone, records=self.records
        )

    def acting_player(self) -> Player:
        player = self.table.player_of(self.context.actor.id)
        if player is None:
            raise Refusal("Take a seat first.", code="not_seated")
        return player

    def between_rounds(self, doing: str) -> None:
        refuse(why_not_yet(self.table, doing))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def change_player(self, player_id: PlayerId, **fields: Any) -> Player:
        player = replace(self.table.player(player_id), **fields)
        players = with_item(self.table.players, player_id - 1, player)
        self.table = replace(self.table, players=players)
        return player

    def buy_in(self, player: Player, cash: Cents) -> None:
        self.change_player(
            player.id,
            bankroll=player.bankroll + cash,
            bought_in=player.bought_in + cash,
            buy_ins=player.buy_ins + 1,
        )
        self.emit(BoughtIn(player.id, cash))

    def clear_readiness(self) -> None:
        self.change(
            players=tuple(replace(p, ready=False, seed=None) for p in self.table.players),
            deadline=None,
        )
