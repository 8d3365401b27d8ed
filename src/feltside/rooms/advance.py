"""One command applied to one room. Pure, so the log's inputs replay to the stored snapshot."""

from typing import Any, Final

from msgspec.structs import replace

from feltside.game import HOUSE, Command, Context, MemberId, Millis, Step, Value
from feltside.refusal import Forbidden, Refusal
from feltside.rooms import commands
from feltside.rooms.games import GAMES
from feltside.rooms.notices import RoomNotice
from feltside.rooms.room import Room
from feltside.rooms.roster.change import change_roster

_ROSTER_COMMANDS: Final = frozenset((*commands.ROOM_COMMANDS, *commands.SERVER_ROSTER_COMMANDS))


class Stale(Refusal):
    status = 409


class AlreadyFollowed(Refusal):
    status = 409


class Input(Value, frozen=True):
    """All that a command's result depends on, besides the room."""

    member: MemberId
    at: Millis
    command: Command
    entropy: bytes = b""
    checkpoint: Value | None = None


def check_seen(room: Room[Any], command: Command, seen: int | None) -> None:
    if seen is not None and command.answers_decision and seen < room.decision_version:
        raise Stale("The table moved on before that arrived, so it was not played.", code="stale")


def _context(room: Room[Any], given: Input) -> Context:
    actor = HOUSE
    if given.member != HOUSE.id:
        member = room.roster.member(given.member)
        leaving = given.command == commands.RemoveMember(member.id)
        if member.watching and not leaving:
            raise Forbidden("This screen only watches.", code="watching_only")
        actor = room.roster.actor(member)
    return Context(actor, given.at, room.version + 1, given.entropy, given.checkpoint)


def advance(room: Room[Any], given: Input) -> tuple[Room[Any], Step[Any]]:
    game, command, context = GAMES[room.game], given.command, _context(room, given)
    if type(command) in _ROSTER_COMMANDS:
        roster, step = change_roster(room, game, command, context)
        room = replace(room, roster=roster)
    elif isinstance(command, commands.LinkSuccessor):
        if context.actor != HOUSE:
            context.actor.require_host("start the next game")
        if room.successor and command.code:
            raise AlreadyFollowed("The next game is already open.", code="next_game_open")
        room = replace(room, successor=command.code)
        step = Step(room.state, [RoomNotice("next_game" if command.code else "next_game_gone")])
    else:
        step = game.apply(room.state, command, context)
    room = replace(
        room,
        version=context.version,
        decision_version=context.version if step.new_decision else room.decision_version,
        changed_at=given.at,
        state=step.state,
    )
    return room, step


def if_it_changes(room: Room[Any], command: Command, at: Millis) -> Command | None:
    """The house's command, or None if the room has nothing to learn from it."""
    after, _ = advance(room, Input(HOUSE.id, at, command))
    return None if is_unchanged(room, after) else command


def is_unchanged(before: Room[Any], after: Room[Any]) -> bool:
    return bool(after.state == before.state and after.roster == before.roster)
