"""The tournament clock. Levels run by time or by hands; the last one never ends."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from feltside.game import Millis, Row
from feltside.poker.stakes import Stakes
from feltside.poker.tournament.settings import TournamentSettings

MINUTE: Final = 60_000


class Clock(Row, frozen=True):
    index: int = 0
    """Into the levels, breaks included."""
    started: bool = False
    paused: bool = False
    ends_at: Millis | None = None
    """Set only while a level is counting down."""
    left: Millis | None = None
    """Set only while a timed level is not counting down."""
    from_hand: int = 0


class Moment(NamedTuple):
    """The time, and how far the play has got if hands are being counted."""

    now: Millis
    hands: int = 0
    in_hand: bool = False


def level_number(terms: TournamentSettings, index: int) -> int:
    """Breaks are not counted, and have the number of the level before them."""
    return sum([not level.is_break for level in terms.levels[: index + 1]])


def stakes(terms: TournamentSettings, clock: Clock) -> Stakes:
    """Those of the next hand to start."""
    return next(each for each in terms.levels[clock.index :] if not each.is_break).stakes


def duration(terms: TournamentSettings, index: int) -> Millis | None:
    level = terms.levels[index]
    timed = level.is_break or terms.level_unit == "minutes"
    return level.length * MINUTE if timed and index + 1 < len(terms.levels) else None


def hands_left(terms: TournamentSettings, clock: Clock, hands: int) -> int | None:
    """Counting a hand that is being played. None if this level does not end by hands."""
    level = terms.levels[clock.index]
    if terms.level_unit != "hands" or level.is_break or clock.index + 1 == len(terms.levels):
        return None
    return max(level.length - (hands - clock.from_hand), 0)


def _with_time(clock: Clock, left: Millis | None, now: Millis) -> Clock:
    if left is not None and clock.started and not clock.paused:
        return replace(clock, ends_at=now + left, left=None)
    return replace(clock, ends_at=None, left=left)


def _time_left(clock: Clock, now: Millis) -> Millis | None:
    return clock.left if clock.ends_at is None else max(clock.ends_at - now, 0)


def begin_level(terms: TournamentSettings, clock: Clock, index: int, at: Moment) -> Clock:
    # A hand under way was dealt at the old level, and does not count towards this one.
    clock = replace(clock, index=index, from_hand=at.hands + at.in_hand)
    return _with_time(clock, duration(terms, index), at.now)


def start(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    return begin_level(terms, replace(clock, started=True, paused=False), clock.index, at)


def catch_up(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    """Past every level whose time has run out."""
    while clock.ends_at is not None and clock.ends_at <= at.now:
        clock = begin_level(terms, clock, clock.index + 1, at._replace(now=clock.ends_at))
    return clock


def after_hand(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    if hands_left(terms, clock, at.hands) != 0:
        return clock
    return begin_level(terms, clock, clock.index + 1, at)


def pause(clock: Clock, at: Moment) -> Clock:
    if not clock.started:
        return clock
    return _with_time(replace(clock, paused=True), _time_left(clock, at.now), at.now)


def resume(clock: Clock, at: Moment) -> Clock:
    return _with_time(replace(clock, paused=False), clock.left, at.now)


def after_outage(terms: TournamentSettings, clock: Clock, began: Moment) -> Clock:
    """Paused where it was."""
    if clock.ends_at is None:
        return clock
    # The last sign of life can be a little older than the level.
    level_began = clock.ends_at - (duration(terms, clock.index) or 0)
    return pause(clock, began._replace(now=max(began.now, level_began)))


def after_edit(old: TournamentSettings, new: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    """The same row, with the time already spent in it."""
    index = min(clock.index, len(new.levels) - 1)
    spent = (duration(old, clock.index) or 0) - (_time_left(clock, at.now) or 0)
    length = duration(new, index)
    left = None if length is None else max(length - spent, 0)
    return _with_time(replace(clock, index=index), left, at.now)
