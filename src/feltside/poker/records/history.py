"""Past hands, read from the events in the log."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from feltside.game import Event, Millis, Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.games import NO_LIMIT_HOLDEM
from feltside.poker.hand.state import Seat, ShowdownQuestion
from feltside.poker.hand.streets import STREETS
from feltside.poker.log.events import (
    FirstNamed,
    HandEnded,
    HandStarted,
    HoldemPositions,
    PotAwarded,
    RunsAgreed,
    SeatActed,
    Stage,
    StepUndone,
    StreetBegan,
)
from feltside.poker.stakes import Stakes
from feltside.refusal import NotFound

LogEntry = tuple[int, Millis, Sequence[Event]]
"""A version, when it was made, and its events."""


class PastHand(Value, frozen=True):
    hand: int
    version: int
    """The version that ended it, by which it is fetched."""
    at: Millis
    pot: Chips
    outcome: str
    playing: str | None
    """The game's name, unless it was no-limit Hold'em."""


class PastHands(Value, frozen=True):
    hands: list[PastHand]
    """Newest first."""
    older: int | None
    """The `before` of the next page, if there is one."""


class ReplaySeat(Value, frozen=True):
    seat: Seat
    name: str
    stack: Chips
    bet: Chips
    folded: bool


class ReplayStep(Value, frozen=True):
    """The table as it stood after one thing happened."""

    text: str
    phase: Stage
    seat: Seat | None
    """Who acted."""
    pot: Chips
    seats: list[ReplaySeat]
    boards: int = 1
    stage: str = ""
    """The phase, in words."""


class HandReplay(Value, frozen=True):
    hand: int
    positions: HoldemPositions
    stakes: Stakes
    outcome: str
    steps: list[ReplayStep]
    playing: str
    """The game's name."""
    has_blinds: bool
    """The game's. A bomb pot posts none all the same."""
    bomb_pot: Chips
    board_cards: int
    shown: ShowdownQuestion | None
    """The cards that were entered at the showdown."""


class UndoFilter:
    """Reads a log from its newest entry back, passing over the play that was undone."""

    def __init__(self) -> None:
        self._undone_from: int | None = None

    def standing(self, entries: Iterable[LogEntry]) -> Iterator[LogEntry]:
        # Steps are undone last first, so an undo cancels all play from its step up to itself.
        for version, at, events in entries:
            if self._undone_from is not None and version >= self._undone_from:
                continue
            undone = [event.version for event in events if isinstance(event, StepUndone)]
            if undone:
                self._undone_from = undone[0]
            else:
                yield version, at, events

    def hand_ends(self, entries: Iterable[LogEntry]) -> Iterator[tuple[PastHand, HandEnded]]:
        for version, at, events in self.standing(entries):
            for event in events:
                if isinstance(event, HandEnded):
                    name = event.poker_game.name if event.poker_game else None
                    yield PastHand(event.hand, version, at, event.pot, event.outcome, name), event


def _moved(seats: list[ReplaySeat], event: SeatActed) -> list[ReplaySeat]:
    folded = event.action == "fold"
    return [
        replace(seat, stack=event.stack, bet=event.bet, folded=seat.folded or folded)
        if seat.seat == event.seat
        else seat
        for seat in seats
    ]


def _step_after(last: ReplayStep, event: Event) -> ReplayStep | None:
    match event:
        case SeatActed():
            seats = _moved(last.seats, event)
            return ReplayStep(event.text, last.phase, event.seat, event.pot, seats, last.boards)
        case StreetBegan():
            seats = [replace(seat, bet=0) for seat in last.seats]
            return ReplayStep(event.text, event.phase, None, event.pot, seats, last.boards)
        case FirstNamed():
            return replace(last, text=event.text, seat=event.seat)
        case RunsAgreed():
            return replace(last, text=event.text, seat=None, boards=event.times)
        case PotAwarded():
            won = {share.seat: share.chips for share in event.shares}
            seats = [replace(s, bet=0, stack=s.stack + won.get(s.seat, 0)) for s in last.seats]
            pot, boards = last.pot - event.amount, max(last.boards, event.board or 1)
            return ReplayStep(event.text, last.phase, None, pot, seats, boards)
    return None


def _stage(phase: Stage) -> str:
    return "Showdown" if phase == "showdown" else STREETS[phase].label


def replay(entries: Sequence[LogEntry]) -> HandReplay:
    """From the entries between a hand's end and its start, both included, newest first."""
    events = [each for _, _, told in reversed([*UndoFilter().standing(entries)]) for each in told]
    # The step that pays one hand may deal the next.
    events = list(dropwhile(lambda event: not isinstance(event, HandStarted), events))
    start = next((event for event in events if isinstance(event, HandStarted)), None)
    end = next((event for event in events if isinstance(event, HandEnded)), None)
    if start is None or end is None:
        raise NotFound("That hand is not in the log.", code="no_such_hand")
    seats = [ReplaySeat(each.seat, each.name, each.stack, 0, False) for each in start.players]
    game = start.poker_game or NO_LIMIT_HOLDEM
    steps = [ReplayStep(start.text, game.rules.streets[0], None, 0, seats, 1 + start.double_board)]
    for event in events[: events.index(end)]:
        if step := _step_after(steps[-1], event):
            steps.append(step)
    return HandReplay(
        start.hand,
        start.positions,
        start.stakes,
        end.outcome,
        [replace(each, stage=_stage(each.phase)) for each in steps],
        playing=game.name,
        has_blinds=game.rules.upcards is None,
        bomb_pot=start.bomb_pot,
        board_cards=game.rules.board_cards,
        shown=end.shown,
    )
