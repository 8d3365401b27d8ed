"""What the log says about a room's people, whatever its game."""

from typing import Final, Literal

from feltside.game import MemberId, WordedEvent

RoomChange = Literal[
    "joined", "watching", "left", "removed", "renamed", "recovered", "handed_over",
    "changed_device", "locked", "unlocked", "next_game", "next_game_gone", "device_removed",
    "host_added", "host_removed", "merged", "unmerged",
]  # fmt: skip

_SENTENCES: Final[dict[RoomChange | None, str]] = {
    "joined": "{name} joined.",
    "watching": "{name} is watching.",
    "left": "{name} left.",
    "removed": "{name} was removed.",
    "renamed": "{old_name} is now {name}.",
    "recovered": "{name} is back as host, by the recovery code.",
    "handed_over": "{name} is now the host.",
    "changed_device": "{name} is now on another device.",
    "locked": "The room is locked.",
    "unlocked": "The room is open again.",
    "next_game": "The next game is open.",
    "next_game_gone": "The next game was deleted.",
    "device_removed": "{name}'s device was removed.",
    "host_added": "{name} is now a host too.",
    "host_removed": "{name} is no longer a host.",
    "merged": "{old_name} and {name} are now one person.",
    "unmerged": "{old_name} and {name} are two people again.",
}


class RoomNotice(WordedEvent, frozen=True):
    """A change to the room or to who is in it. Entries of format 1 have only their `text`."""

    change: RoomChange | None = None
    member: MemberId | None = None
    name: str | None = None
    old_name: str | None = None


def describe_notice(notice: RoomNotice) -> str:
    return _SENTENCES[notice.change].format(name=notice.name, old_name=notice.old_name)
