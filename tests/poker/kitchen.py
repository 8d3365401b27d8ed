"""A table to play test hands at, in the game's own words."""

from contextlib import contextmanager
from typing import Union

import msgspec
import pytest

from feltside.game import HOUSE, Actor, Context, TimeUp
from feltside.poker.game import POKER
from feltside.poker.records.history import UndoFilter
from feltside.refusal import Refusal

HOST = Actor(1, "Host", True)
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
MINUTE = 60_000

_ANY_COMMAND = Union[tuple(POKER.command_types)]  # noqa: UP007
_ANY_EVENTS = list[Union[tuple(POKER.event_types)]]  # noqa: UP007


def _stored(value, wanted):
    return msgspec.json.decode(msgspec.json.encode(value), type=wanted)


@contextmanager
def refused(code, naming="", status=None):
    """`naming` is an amount, a name or a row that the sentence must give."""
    with pytest.raises(Refusal) as raised:
        yield raised
    assert (raised.value.code, raised.value.status) == (code, status or raised.value.status)
    assert naming in str(raised.value)


def guest(number):
    return Actor(100 + number, f"Guest {number}", False)


class Kitchen:
    """Does a room's part: versions, time, checkpoints, the log, and a restart after every step."""

    def __init__(self, **settings):
        self.now, self.version = 1_000_000, 1
        self.checkpoints, self.log, self.events = {}, [], []
        settings = msgspec.convert(settings, POKER.settings_type)
        self.state = POKER.open(settings, Context(HOST, self.now, 1))

    def apply(self, command, by=HOUSE):
        checkpoint = self.checkpoints.get(POKER.checkpoint_needed(self.state, command))
        context = Context(by, self.now, self.version + 1, checkpoint=checkpoint)
        step = POKER.apply(self.state, command, context)
        self.version += 1
        self.state = _stored(step.state, POKER.state_type)
        oldest = step.forget_checkpoints_before or 0
        self.checkpoints = {at: data for at, data in self.checkpoints.items() if at >= oldest}
        if step.checkpoint:
            self.checkpoints[self.version] = _stored(step.checkpoint, POKER.checkpoint_type)
        self.events = [POKER.with_words(each) for each in _stored(step.events, _ANY_EVENTS)]
        self.log.append((self.version, self.now, self.events, step.milestone))
        return self

    def do(self, type, by=HOST, **fields):
        return self.apply(msgspec.convert({"type": type, **fields}, _ANY_COMMAND), by)

    def sit(self, seat, stack=None, by=HOST, **fields):
        return self.do(
            "sit", by, **{"seat": seat, "name": NAMES[seat - 1], "stack": stack} | fields
        )

    def play(self, script):
        """``"deal, raise 40, call, fold, award 3 1=2"``: seat 3 wins, and 1 and 2 tie behind."""
        for word, *rest in map(str.split, script.split(",")):
            if word == "raise":
                self.do("raise", to=int(rest[0]))
            elif word == "shove":
                self.do("raise", to=self.view.turn.max_raise_to)
            elif word == "first":
                self.do("first_to_act", seat=int(rest[0]))
            elif word == "award":
                self.do("award", ranking=[list(map(int, tier.split("="))) for tier in rest])
            else:
                self.do({"deal": "start_hand", "void": "void_hand"}.get(word, word))
        return self

    def check_down(self):
        """Everyone checks or calls to the showdown."""
        while self.view.phase != "showdown":
            if turn := self.view.turn:
                self.play("call" if turn.to_call else "check")
            else:
                self.play(f"first {self.view.this_hand.first_seats[0]}")
        return self

    def walk(self, hands=1):
        """Deal, and fold round to the last player."""
        for _ in range(hands):
            self.play("deal")
            if self.state.hand and self.state.hand.awaiting_first:
                self.play(f"first {self.view.this_hand.first_seats[0]}")
            while self.view.turn:
                self.play("fold")
        return self

    def wait(self, minutes):
        self.now += round(minutes * MINUTE)
        if (due := POKER.due(self.state)) is not None and due <= self.now:
            self.apply(TimeUp())
        return self

    def again(self):
        self.state = POKER.again(self.state, Context(HOST, self.now, 1), [])
        self.version, self.checkpoints, self.log = 1, {}, []
        return self

    def entries(self, first=0, last=10**9):
        return [entry[:3] for entry in reversed(self.log) if first <= entry[0] <= last]

    def finished_hands(self):
        milestones = [entry[:3] for entry in reversed(self.log) if entry[3]]
        return list(UndoFilter().hand_ends(milestones))[::-1]

    def own(self, actor):
        return POKER.own_view(self.state, actor)

    def seat(self, number):
        return next(seat for seat in self.view.seats if seat.seat == number)

    @property
    def view(self):
        return POKER.table_view(self.state)

    @property
    def stacks(self):
        return [seat.stack for seat in self.view.seats]

    @property
    def results(self):
        return [line.result for line in self.view.ledger]

    @property
    def pots(self):
        return [(pot.amount, list(pot.seats)) for pot in self.view.pots]

    @property
    def turn(self):
        """The seat, what it must call, and the least and most it can raise to."""
        turn = self.view.turn
        return turn and (turn.seat, turn.to_call, turn.min_raise_to, turn.max_raise_to)

    @property
    def positions(self):
        """The button, the small blind and the big blind."""
        return msgspec.structs.astuple(self.view.positions)

    @property
    def dealt_in(self):
        return [each.seat for each in self.state.hand.players]

    @property
    def said(self):
        return [event.text for event in self.events]


def table(*stacks, blinds=(5, 10), **settings):
    """A cash game with these stacks in seats 1, 2 and so on. None leaves a seat empty."""
    kitchen = Kitchen(small_blind=blinds[0], big_blind=blinds[1], **settings)
    for seat, stack in enumerate(stacks, 1):
        if stack:
            kitchen.sit(seat, stack)
    return kitchen


LEVELS = [
    {"length": 10, "small_blind": 5, "big_blind": 10},
    {"length": 10, "small_blind": 10, "big_blind": 20},
    {"length": 5, "is_break": True},
    {"length": 10, "small_blind": 25, "big_blind": 50, "big_blind_ante": 50},
    {"length": 10, "small_blind": 100, "big_blind": 200},
]


def tournament(players, settings=None, **terms):
    """Everyone pays 20.00 for 1,000 chips."""
    kitchen = Kitchen(
        seats=max(players, 6), tournament={"levels": LEVELS, **terms}, **settings or {}
    )
    for seat in range(1, players + 1):
        kitchen.sit(seat)
    return kitchen
