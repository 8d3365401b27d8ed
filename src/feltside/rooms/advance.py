"""One command applied to one room. Pure, so the log's inputs replay to the stored snapshot."""

from typing import Any, Final

from msgspec.structs import replace

from feltside.game import HOUSE, Command, Context, Event, Game, MemberId, Millis, Step, Value
from feltside.refusal import Forbidden, Refusal
from feltside.rooms import commands
from feltside.rooms.games import GAMES
from feltside.rooms.membership import change_roster
from feltside.rooms.notices import RoomNotice
from feltside.rooms.room import Room

_ROSTER_COMMANDS: Final = frozenset(
    (*commands.ROOM_COMMANDS, commands.Admit, commands.Recover, commands.SetRecoveryCode)
)


class Stale(Refusal):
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


def _then(first: Step[Any], second: Step[Any]) -> Step[Any]:
    return Step(
        second.state,
        [*first.events, *second.events],
        first.new_decision or second.new_decision,
        first.milestone or second.milestone,
        second.checkpoint or first.checkpoint,
        second.forget_checkpoints_before or first.forget_checkpoints_before,
        [*first.records, *second.records],
        first.results_changed or second.results_changed,
    )


def _change_people(
    room: Room[Any], game: Game[Any], command: Command, context: Context
) -> tuple[Room[Any], Step[Any]]:
    outcome = change_roster(room.roster, command, context.actor, game.identities(room.state))
    events: list[Event] = [outcome.notice] if outcome.notice else []
    state = room.state
    if isinstance(command, commands.Rename):
        state = game.renamed(state, outcome.roster.actor(outcome.roster.member(context.actor.id)))
    step = Step(state, events)
    for consequence in outcome.for_game:
        step = _then(step, game.apply(step.state, consequence, replace(context, actor=HOUSE)))
    return replace(room, roster=outcome.roster), step


def advance(room: Room[Any], given: Input) -> tuple[Room[Any], Step[Any]]:
    game, command, context = GAMES[room.game], given.command, _context(room, given)
    if type(command) in _ROSTER_COMMANDS:
        room, step = _change_people(room, game, command, context)
    elif isinstance(command, commands.LinkSuccessor):
        context.actor.require_host("start the next game")
        room = replace(room, successor=command.code)
        step = Step(room.state, [RoomNotice("next_game")])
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
