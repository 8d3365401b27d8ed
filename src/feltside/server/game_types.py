"""Each game's types as they travel, under the names that the schema gives them."""

from typing import Any, Final, Literal

import msgspec

from feltside.game import Game, Value
from feltside.rooms.codec import game_events, member_commands, one_of
from feltside.rooms.games import GAMES
from feltside.rooms.views import RoomView, ViewHead


def _view_type(game: Game[Any]) -> type:
    parts = (ViewHead, game.table_view_type, game.own_view_type)
    fields: dict[str, Any] = {
        f.name: f.type for part in parts for f in msgspec.structs.fields(part)
    }
    fields |= {"game": Literal[game.name], "room": RoomView}
    return msgspec.defstruct(
        f"{game.name.title()}View", fields.items(), bases=(Value,), frozen=True
    )


class AnyOf(tuple[Any, ...]):
    """A choice of types that msgspec could not tell apart, and so cannot take as a union."""


VIEWS: Final = AnyOf(_view_type(game) for game in GAMES.values())
COMMANDS: Final = AnyOf(member_commands(name) for name in GAMES)

NAMED_UNIONS: Final = {
    **{f"{name.title()}Command": member_commands(name) for name in GAMES},
    **{f"{name.title()}Event": game_events(name) for name in GAMES},
}


def _new_room_type(game: Game[Any], base: type[Value]) -> type:
    settings = ("settings", game.settings_type, msgspec.field(default_factory=game.settings_type))
    return msgspec.defstruct(
        f"New{game.name.title()}Room", [settings], bases=(base,), tag_field="game", tag=game.name
    )


def new_room_types(base: type[Value]) -> Any:
    """`base` with each game's `settings`, told apart by `game`."""
    return one_of(_new_room_type(game, base) for game in GAMES.values())
