"""What the view tells a TV, and a host who is about to agree to something."""

import msgspec

from feltside.poker.settings import HoldemSettings
from feltside.poker.views.settings_preview import preview_settings
from tests.poker.kitchen import LEVELS, MINUTE, guest, refused, table, tournament

BOARD = ["AS", "KD", "7H", "7C", "2S"]
KINGS, TENS = {"seat": 1, "cards": ["KH", "KC"]}, {"seat": 2, "cards": ["TS", "TH"]}


def test_shown_cards_stay_until_the_hand_is_paid_and_are_no_step_to_undo():
    game = table(100, 100, 100).play("deal, fold, shove, call")
    game.do("show_cards", board=BOARD, hands=[KINGS, TENS])
    assert [hand.cards for hand in game.view.shown.hands] == [("KH", "KC"), ("TS", "TH")]
    assert game.stacks == [0, 0, 100]
    assert game.play("award 1").view.shown is None
    assert list(game.play("undo").view.shown.board) == BOARD
    assert game.play("undo").turn[0] == 2
    assert game.play("call").view.shown is None


def test_only_real_cards_of_live_hands_are_shown_at_a_showdown():
    game = table(100, 100, 100).play("deal, fold, shove")
    with refused("betting_not_over"):
        game.do("show_cards", board=BOARD, hands=[KINGS])
    game.play("call")
    with refused("not_seated"):
        game.do("show_cards", guest(1), board=BOARD, hands=[KINGS])
    with refused("not_in_hand", "Cy"):
        game.do("show_cards", board=BOARD, hands=[KINGS, TENS | {"seat": 3}])
    with refused("card_entered_twice"):
        game.do("show_cards", board=BOARD, hands=[KINGS, KINGS | {"seat": 2}])


def test_the_clock_looks_ahead_to_the_break_and_past_it():
    game, seen = tournament(2).play("deal"), []
    for index in range(5):
        clock = game.do("set_level", index=index).view.tournament.clock
        seen.append((clock.break_after, clock.next_blinds and clock.next_blinds.split(",")[0]))
    assert seen == [
        (10 * MINUTE, "10/20"),
        (0, "25/50"),
        (None, "25/50"),
        (None, "100/200"),
        (None, None),
    ]
    assert tournament(2, level_unit="hands").view.tournament.clock.break_after == 10


def test_a_request_has_its_price():
    cash = table(100, 100).play("deal").do("request_chips", seat=1, chips=350)
    assert cash.view.requests[0].price == 700
    game = tournament(2, add_on_until=2, add_on_chips=5000, add_on_price=1500).play("deal")
    assert game.do("request_chips", seat=1, kind="add_on").view.requests[0].price == 1500


def test_a_new_fall_of_the_blinds_is_pointed_out():
    levels = [*LEVELS[:3], LEVELS[0]]
    settings = msgspec.convert({"tournament": {"levels": levels}}, HoldemSettings)
    assert preview_settings(tournament(2).state, settings, 0).falling_blinds == [
        "The big blind falls from 20 to 10 at level 3."
    ]
    assert preview_settings(tournament(2, levels=levels).state, settings, 0).falling_blinds == []
