"""The tournament clock. Levels run by time or by hands; the last one never ends."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Context, Millis, Outage, Step, TimeUp
from feltside.holdem import commands
from feltside.holdem.events import LevelBegan, TableNote, Told
from feltside.holdem.settings import Stakes, TournamentSettings
from feltside.holdem.state import Clock, Table
from feltside.holdem.words import counted
from feltside.refusal import Refusal

MINUTE: Final = 60_000


def number_of(tournament: TournamentSettings, index: int) -> int:
    """Breaks are not counted, and have the number of the level before them."""
    return sum([not level.is_break for level in tournament.levels[: index + 1]])


def level_number(table: Table) -> int:
    return number_of(_tournament(table), table.clock.index)


def on_break(table: Table) -> bool:
    tournament = table.settings.tournament
    return tournament is not None and tournament.levels[table.clock.index].is_break


def stakes(table: Table) -> Stakes:
    """Those of the next hand to start."""
    if (tournament := table.settings.tournament) is None:
        return table.settings.stakes
    return next(each for each in tournament.levels[table.clock.index :] if not each.is_break).stakes


def duration(tournament: TournamentSettings, index: int) -> Millis | None:
    level = tournament.levels[index]
    timed = level.is_break or tournament.level_unit == "minutes"
    return level.length * MINUTE if timed and index + 1 < len(tournament.levels) else None


def hands_left(table: Table) -> int | None:
    """Counting a hand that is being played. None if this level does not end by hands."""
    tournament, clock = table.settings.tournament, table.clock
    if tournament is None or tournament.level_unit != "hands":
        return None
    level = tournament.levels[clock.index]
    if level.is_break or clock.index + 1 == len(tournament.levels):
        return None
    return max(level.length - (table.play.hands - clock.from_hand), 0)


def _tournament(table: Table) -> TournamentSettings:
    if table.settings.tournament is None:
        raise Refusal("Only a tournament has a clock.")
    return table.settings.tournament


def _with_time(clock: Clock, left: Millis | None, now: Millis) -> Clock:
    if left is not None and clock.started and not clock.paused:
        return replace(clock, ends_at=now + left, left=None)
    return replace(clock, ends_at=None, left=left)


def _time_left(clock: Clock, now: Millis) -> Millis | None:
    return clock.left if clock.ends_at is None else max(clock.ends_at - now, 0)


def _begin(table: Table, index: int, now: Millis) -> tuple[Table, list[Told]]:
    tournament = _tournament(table)
    level = tournament.levels[index]
    # A hand under way was dealt at the old level, and does not count towards this one.
    from_hand = table.play.hands + (table.play.hand is not None)
    clock = replace(table.clock, index=index, from_hand=from_hand)
    table = replace(table, clock=_with_time(clock, duration(tournament, index), now))
    if level.is_break:
        text = f"A break of {counted(level.length, 'minute')}"
    else:
        text = f"Level {number_of(tournament, index)}: {level.stakes}"
    if table.play.hand:
        text += ", after this hand" if level.is_break else ", from the next hand"
    return table, [LevelBegan(f"{text}.", index, level.is_break)]


def run(table: Table, now: Millis) -> tuple[Table, list[Told]]:
    """Start the clock if it has not started, and bring it up to now."""
    if table.settings.tournament and not table.clock.started:
        table = replace(table, clock=replace(table.clock, started=True, paused=False))
        return _begin(table, table.clock.index, now)
    events: list[Told] = []
    while (ends_at := table.clock.ends_at) is not None and ends_at <= now:
        table, began = _begin(table, table.clock.index + 1, ends_at)
        events += began
    return table, events


def count_hand(table: Table, now: Millis) -> tuple[Table, list[Told]]:
    if hands_left(table) != 0:
        return table, []
    return _begin(table, table.clock.index + 1, now)


def paused(table: Table, now: Millis) -> Table:
    if not table.clock.started:
        return table
    clock = replace(table.clock, paused=True)
    return replace(table, clock=_with_time(clock, _time_left(table.clock, now), now))


def restructured(table: Table, old: TournamentSettings, now: Millis) -> Table:
    """After the levels were edited: the same row, with the time already spent in it."""
    new, clock = _tournament(table), table.clock
    index = min(clock.index, len(new.levels) - 1)
    spent = (duration(old, clock.index) or 0) - (_time_left(clock, now) or 0)
    length = duration(new, index)
    left = None if length is None else max(length - spent, 0)
    return replace(table, clock=_with_time(replace(clock, index=index), left, now))


def time_up(table: Table, _: TimeUp, context: Context) -> Step[Table]:
    return Step(*run(table, context.now)) if table.clock.started else Step(table)


def outage(table: Table, command: Outage, _: Context) -> Step[Table]:
    ends_at = table.clock.ends_at
    if ends_at is None:
        return Step(table)
    # The last sign of life can be a little older than the level.
    level_began = ends_at - (duration(_tournament(table), table.clock.index) or 0)
    text = "The server was off, so the clock is paused where it was."
    return Step(paused(table, max(command.began, level_began)), [TableNote(text, "clock")])


def _check_running(table: Table, context: Context) -> None:
    _tournament(table)
    context.actor.require_host("work the clock")
    if not table.clock.started:
        raise Refusal("The clock starts with the first hand.")


def pause(table: Table, _: commands.PauseClock, context: Context) -> Step[Table]:
    _check_running(table, context)
    if table.clock.paused:
        raise Refusal("The clock is already paused.")
    table, events = run(table, context.now)
    return Step(paused(table, context.now), [*events, TableNote("The clock is paused.", "clock")])


def resume(table: Table, _: commands.ResumeClock, context: Context) -> Step[Table]:
    _check_running(table, context)
    if not table.clock.paused:
        raise Refusal("The clock is already running.")
    clock = _with_time(replace(table.clock, paused=False), table.clock.left, context.now)
    return Step(replace(table, clock=clock), [TableNote("The clock runs again.", "clock")])


def set_level(table: Table, command: commands.SetLevel, context: Context) -> Step[Table]:
    _check_running(table, context)
    if not 0 <= command.index < len(_tournament(table).levels):
        raise Refusal("The blind structure has no such level.")
    return Step(*_begin(table, command.index, context.now))
