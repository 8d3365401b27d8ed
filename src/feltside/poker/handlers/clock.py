"""Running the tournament clock beside the table."""

from msgspec.structs import replace

from feltside.game import Context, Millis, Outage, Step, TimeUp
from feltside.poker.commands import table as commands
from feltside.poker.log.events import LevelBegan, PokerEvent, note
from feltside.poker.log.facts import ClockChanged
from feltside.poker.stakes import Stakes
from feltside.poker.state import PokerState
from feltside.poker.tournament import clock
from feltside.poker.tournament.clock import Clock, Moment
from feltside.poker.tournament.settings import TournamentSettings
from feltside.refusal import Refusal

Changed = tuple[PokerState, list[PokerEvent]]


def moment(state: PokerState, now: Millis) -> Moment:
    return Moment(now, state.table.play.hands, state.hand is not None)


def with_clock(state: PokerState, changed: Clock) -> PokerState:
    return replace(state, tournament=replace(state.tournament, clock=changed))


def terms_of(state: PokerState) -> TournamentSettings:
    if state.settings.tournament is None:
        raise Refusal("Only a tournament has a clock.", code="not_a_tournament")
    return state.settings.tournament


def level_number(state: PokerState) -> int:
    return clock.level_number(terms_of(state), state.tournament.clock.index)


def on_break(state: PokerState) -> bool:
    terms = state.settings.tournament
    return terms is not None and terms.levels[state.tournament.clock.index].is_break


def next_stakes(state: PokerState) -> Stakes:
    terms = state.settings.tournament
    return clock.stakes(terms, state.tournament.clock) if terms else state.settings.stakes


def _announce(state: PokerState, changed: Clock, first: int) -> Changed:
    """The changed clock, with each level that it has begun from the row `first` on."""
    terms, in_hand = terms_of(state), state.hand is not None
    return with_clock(state, changed), [
        LevelBegan(index, level.is_break, clock.level_number(terms, index), level, in_hand)
        for index, level in enumerate(terms.levels[first : changed.index + 1], first)
    ]


def run(state: PokerState, now: Millis) -> Changed:
    """Start the clock if it has not started, and bring it up to now."""
    terms, before, at = state.settings.tournament, state.tournament.clock, moment(state, now)
    if terms is None:
        return state, []
    if not before.started:
        return _announce(state, clock.start(terms, before, at), before.index)
    return _announce(state, clock.catch_up(terms, before, at), before.index + 1)


def after_hand(state: PokerState, now: Millis) -> Changed:
    terms, before = state.settings.tournament, state.tournament.clock
    if terms is None:
        return state, []
    return _announce(state, clock.after_hand(terms, before, moment(state, now)), before.index + 1)


def paused(state: PokerState, now: Millis) -> PokerState:
    return with_clock(state, clock.pause(state.tournament.clock, moment(state, now)))


def time_up(state: PokerState, _: TimeUp, context: Context) -> Step[PokerState]:
    return Step(*run(state, context.now)) if state.tournament.clock.started else Step(state)


def outage(state: PokerState, command: Outage, _: Context) -> Step[PokerState]:
    if (before := state.tournament.clock).ends_at is None:
        return Step(state)
    changed = clock.after_outage(terms_of(state), before, moment(state, command.began))
    return Step(with_clock(state, changed), [note(ClockChanged("paused_by_outage"))])


def _running_clock(state: PokerState, context: Context) -> Clock:
    terms_of(state)
    context.actor.require_host("work the clock")
    if not state.tournament.clock.started:
        when = "has not started" if state.settings.real_chips else "starts with the first hand"
        raise Refusal(f"The clock {when}.", code="not_started")
    return state.tournament.clock


def pause(state: PokerState, _: commands.PauseClock, context: Context) -> Step[PokerState]:
    if _running_clock(state, context).paused:
        raise Refusal("The clock is already paused.", code="already_paused")
    state, events = run(state, context.now)
    return Step(paused(state, context.now), [*events, note(ClockChanged("paused"))])


def resume(state: PokerState, _: commands.ResumeClock, context: Context) -> Step[PokerState]:
    if not (before := _running_clock(state, context)).paused:
        raise Refusal("The clock is already running.", code="already_running")
    changed = clock.resume(terms_of(state), before, moment(state, context.now))
    return Step(with_clock(state, changed), [note(ClockChanged("resumed"))])


def set_level(state: PokerState, command: commands.SetLevel, context: Context) -> Step[PokerState]:
    before, terms = _running_clock(state, context), terms_of(state)
    if not 0 <= command.index < len(terms.levels):
        raise Refusal("The blind structure has no such level.", code="no_such_level")
    changed = clock.begin_level(terms, before, command.index, moment(state, context.now))
    return Step(*_announce(state, changed, command.index))
