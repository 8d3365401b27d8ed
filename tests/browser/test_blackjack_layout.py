"""All that play needs is in view and readable, however full the table and small the screen."""

import pytest

from tests.support.blackjack_page import shows
from tests.support.blackjack_scenes import (
    SCENES,
    coach_and_count_on,
    play,
    three_boxes_and_a_split,
)
from tests.support.browsers import scrolls_sideways
from tests.support.layout import SIZES, faults_at_each_size, measure

PARTS = """.bj-hand, .bj-box, .bj-insurance, .bj-name, .bj-caption, .bj-placard, .bj-welcome,
    .bj-heading, .bj-bet-line p, .bj-purse-notes p, .bj-bankroll,
    .banner, .coach, .bj-speech, .bj-waitress"""
DECORATION = ".casino-art, .bj-shoe-body, .bj-discards, .chip-stack, .chip"


@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_covered_out_of_view_or_too_small(page, server, scene):
    coach_and_count_on(page)
    scene(page, server)
    assert faults_at_each_size(page, PARTS, ignore=DECORATION) == {}
    page.set_viewport_size({"width": 320, "height": 568})
    assert measure(page, ignore=DECORATION).off_screen == []
    assert not scrolls_sideways(page)


def places(page):
    """Where the cards, the boxes, the coach and the bankroll are, at each size."""
    found = {}
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        measure(page)
        found[name] = page.locator(".bj-card, .bj-box, .coach, .bj-bankroll").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
    return found


def test_the_waitress_moves_nothing_and_the_count_stays(page, server):
    coach_and_count_on(page)
    host = three_boxes_and_a_split(page, server)
    play(host, "stand stand")
    shows(page, "Bankroll: $12,312.50")
    page.get_by_text("Hard 11 against an ace").wait_for()
    before = places(page)
    host.do("call_waitress")
    shows(page, "Simone")
    assert places(page) == before
