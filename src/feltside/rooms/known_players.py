"""Everyone whom a room or its season knows, for "Is this you?" and for putting people right."""

from collections.abc import Sequence
from typing import Any

from feltside.game import Identity, PlayerId, Record, Value
from feltside.rooms.games import GAMES
from feltside.rooms.room import Room
from feltside.text import clean_name, name_key, unused_name


class MergedName(Value, frozen=True):
    player: PlayerId
    name: str


class KnownPlayer(Identity, frozen=True):
    needs_recall: bool
    """Known only from the season's results. No command can name them until they are recalled."""
    merged: list[MergedName]
    """Those merged into them, whom `unmerge_player` can part again."""


class Namesakes(Value, frozen=True):
    players: list[KnownPlayer]
    hosts: list[int]
    """The members of that name who host, and play nobody."""
    unused_name: str
    """A name to offer if it is somebody else."""


def known_players(room: Room[Any], results: Sequence[Record]) -> list[KnownPlayer]:
    game = GAMES[room.game]
    merges, absentees = game.merges(room.state), game.absentees(room.state, results)
    return [
        KnownPlayer(
            each.player,
            each.name,
            each.label,
            each.member,
            each.presence,
            needs_recall=each in absentees,
            merged=[MergedName(m.player, m.name) for m in merges if m.into == each.player],
        )
        for each in (*game.identities(room.state), *absentees)
    ]


def namesakes(room: Room[Any], results: Sequence[Record], name: str) -> Namesakes:
    name, everyone, roster = clean_name(name), known_players(room, results), room.roster
    playing = {each.member for each in everyone}
    idle_hosts = [roster.member(each) for each in roster.hosts if each not in playing]
    return Namesakes(
        [each for each in everyone if name_key(each.name) == name_key(name)],
        [each.id for each in idle_hosts if each.named and name_key(each.name) == name_key(name)],
        unused_name(name, [e.name for e in everyone] + [e.name for e in roster.members]),
    )
