"""Shapes that the format 1 samples may not hold."""

import copy

import msgspec
import pytest

from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.table.events import SettingsChanged, StartedOver
from feltside.blackjack.table.state import Table
from tests.blackjack.table import ANN, TableTalk


@pytest.mark.parametrize(
    ("served", "kind", "says", "tip"),
    [
        (0, "offer", "Care for a refreshment, hon? First one's on the house.", 0),
        (2, "offer", "Care for a refreshment, hon?", 0),
        (1, "served", "There you go, hon. That one's on Jerry.", 0),
        (2, "served", "Brought you a fresh one, hon.", 100),
        (2, "served", "Brought you a fresh one, hon.", 0),
        (2, "served", "Here you are, hon. You hang on to your money.", 0),
    ],
)
def test_a_waitress_stored_with_her_sentence_still_says_it(served, kind, says, tip):
    visit = {"kind": kind, "says": says, "tip": tip}
    service = [True, "draft", True, served, 3, visit, 0, 0]
    ann = [1, 1, "Ann", 9000, 10_000, None, 1, 0, 0, False, None, 0, False, {}, service]
    stored = msgspec.to_builtins(TableTalk().state) | {"players": [ann]}
    untouched = copy.deepcopy(stored)
    table = msgspec.convert(BLACKJACK.upgrade("state", 1, stored), Table)
    shown = msgspec.to_builtins(BLACKJACK.own_view(table, ANN).me.service.visit)
    assert shown == visit | {"usual": None}
    assert stored == untouched


def test_events_stored_without_their_facts_read_as_they_did():
    stored = [{"type": "started_over"}, {"type": "settings_changed"}]
    upgraded = BLACKJACK.upgrade("events", 1, stored)
    read = msgspec.convert(upgraded, list[StartedOver | SettingsChanged])
    assert msgspec.to_builtins(read) == stored
