"""What earlier formats stored, in today's shape.

It works on plain JSON data and imports none of today's types, so that they are free to change.
"""

from typing import Any, Final

from feltside.game import BlobKind

# Format 1 stored a player and their service as arrays.
_PLAYER_SERVICE: Final = 14
_SERVICE_SERVED: Final = 3
_SERVICE_VISIT: Final = 5

# Where the table's tip is nothing, only the words show that she waived it.
_NO_TIP_IN_FORMAT_1: Final = (
    "Here you are, hon. You hang on to your money.",
    "This one's taken care of. Good luck.",
    "Voilà. No, no, keep that for the table.",
    "Put that away, partner. This table takes enough.",
)


def upgrade(kind: BlobKind, format_: int, data: Any) -> Any:
    if kind == "state" and format_ == 1:
        return data | {"players": [_player_from_1(player) for player in data["players"]]}
    return data


def _player_from_1(player: list[Any]) -> list[Any]:
    """A visit held the waitress's sentence, and now names her line."""
    service = list(player[_PLAYER_SERVICE])
    if visit := service[_SERVICE_VISIT]:
        line = _line_from_1(visit, service[_SERVICE_SERVED])
        service[_SERVICE_VISIT] = {"line": line, "tip": visit["tip"]}
    return [*player[:_PLAYER_SERVICE], service]


def _line_from_1(visit: dict[str, Any], served: int) -> str:
    if visit["kind"] == "offer":
        return "offer" if served else "first_offer"
    if served == 1:
        return "on_the_house"
    return "no_tip" if visit["says"] in _NO_TIP_IN_FORMAT_1 else "serving"
