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
    paused_at_hand: int = 0
    """While it is paused, hands after this one do not count."""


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
    counted = min(hands, clock.paused_at_hand) if clock.paused else hands
    return max(level.length - (counted - clock.from_hand), 0)


def break_after(terms: TournamentSettings, index: int) -> int | None:
    """The length of the levels between this row and the next break, in milliseconds or hands."""
    length = 0
    for level in terms.levels[index + 1 :]:
        if level.is_break:
            return length * MINUTE if terms.level_unit == "minutes" else length
        length += level.length
    return None


def _with_time(terms: TournamentSettings, clock: Clock, left: Millis | None, at: Moment) -> Clock:
    # A break that falls due during a hand starts when the hand ends.
    waits = (
        at.in_hand and terms.levels[clock.index].is_break and left == duration(terms, clock.index)
    )
    if left is None or waits or clock.paused or not clock.started:
        return replace(clock, ends_at=None, left=left)
    return replace(clock, ends_at=at.now + left, left=None)


def _time_left(clock: Clock, now: Millis) -> Millis | None:
    return clock.left if clock.ends_at is None else max(clock.ends_at - now, 0)


def begin_level(terms: TournamentSettings, clock: Clock, index: int, at: Moment) -> Clock:
    # A hand under way was dealt at the old level, and does not count towards this one.
    first = at.hands + at.in_hand
    clock = replace(clock, index=index, from_hand=first, paused_at_hand=first)
    return _with_time(terms, clock, duration(terms, index), at)


def start(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    return begin_level(terms, replace(clock, started=True, paused=False), clock.index, at)


def catch_up(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    """Past every level whose time has run out."""
    while clock.ends_at is not None and clock.ends_at <= at.now:
        clock = begin_level(terms, clock, clock.index + 1, at._replace(now=clock.ends_at))
    return clock


def after_hand(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    if hands_left(terms, clock, at.hands) == 0 and not clock.paused:
        return begin_level(terms, clock, clock.index + 1, at)
    return clock if clock.left is None else _with_time(terms, clock, clock.left, at)


def pause(clock: Clock, at: Moment) -> Clock:
    if clock.paused or not clock.started:
        return clock
    left = _time_left(clock, at.now)
    return replace(clock, paused=True, paused_at_hand=at.hands, ends_at=None, left=left)


def resume(terms: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    from_hand = clock.from_hand + max(at.hands - clock.paused_at_hand, 0)
    return _with_time(terms, replace(clock, paused=False, from_hand=from_hand), clock.left, at)


def after_outage(terms: TournamentSettings, clock: Clock, began: Moment) -> Clock:
    """Paused where it was."""
    if clock.ends_at is None:
        return clock
    # The last sign of life can be a little older than the level.
    level_began = clock.ends_at - (duration(terms, clock.index) or 0)
    return pause(clock, began._replace(now=max(began.now, level_began)))


def _same_level(old: TournamentSettings, new: TournamentSettings, number: int) -> int:
    """The row that a level has after an edit.

    It keeps its number, unless levels were added or removed and its blinds have moved with them.
    """
    before = [level for level in old.levels if not level.is_break]
    rows = [row for row, level in enumerate(new.levels) if not level.is_break]
    alike = [
        n for n, row in enumerate(rows, 1) if new.levels[row].stakes == before[number - 1].stakes
    ]
    if alike and len(rows) != len(before):
        number = min(alike, key=lambda each: abs(each - number))
    return rows[min(number, len(rows)) - 1]


def after_edit(old: TournamentSettings, new: TournamentSettings, clock: Clock, at: Moment) -> Clock:
    """The same level or break, with the time already spent in it."""
    index = _same_level(old, new, level_number(old, clock.index))
    if old.levels[clock.index].is_break and index + 1 < len(new.levels):
        index += 1
        if not new.levels[index].is_break:
            return begin_level(new, clock, index, at)
    spent = (duration(old, clock.index) or 0) - (_time_left(clock, at.now) or 0)
    length = duration(new, index)
    left = None if length is None else max(length - spent, 0)
    return _with_time(new, replace(clock, index=index), left, at)
