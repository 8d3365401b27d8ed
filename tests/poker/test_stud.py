"""Stud: antes, the bring-in, and upcards that decide who starts."""

import pytest

from tests.poker.kitchen import LEVELS, Kitchen, guest, refused, table

STUD = {"variant": "stud", "betting": "fixed_limit"}


def stud(*stacks, **settings):
    return table(*stacks, **STUD | {"ante": 2, "bring_in": 3} | settings)


def test_nobody_acts_until_the_bring_in_is_named():
    game = stud(1000, 1000, 1000).play("deal")
    assert (game.view.phase, game.turn, game.view.pot) == ("third_street", None, 6)
    assert game.view.headline.startswith("Deal two down, one up. The lowest upcard brings it in.")
    with refused("awaiting_first"):
        game.play("check")
    with refused("betting_not_over"):
        game.play("award 1")


def test_the_bring_in_is_completed_not_raised():
    game = stud(1000, 1000, 1000, 1000).play("deal, first 3")
    assert game.turn == (4, 3, 10, 10)
    assert game.play("raise 10, raise 20, raise 30, raise 40").turn == (4, 30, None, None)


def test_a_called_bring_in_has_no_option():
    game = stud(1000, 1000, 1000).play("deal, first 3, call, call")
    assert (game.view.phase, game.turn) == ("fourth_street", None)
    assert game.play("first 2").turn == (2, 0, 10, 10)
    assert game.play("check_around, first 1").turn == (1, 0, 20, 20)


def test_a_short_bring_in_does_not_lower_the_price():
    assert stud(1000, 3, 1000).play("deal, first 2").turn == (3, 3, 10, 10)


def test_when_the_best_hand_showing_is_all_in_the_next_player_starts():
    game = stud(1000, 5, 1000).play("deal, first 2, call, call, first 2")
    assert game.turn == (3, 0, 10, 10)


def test_nobody_is_named_when_fewer_than_two_have_chips():
    game = stud(2, 1000).play("deal")
    assert game.view.headline == "Show the cards and deal the rest, to seven each. Who wins?"


def test_razz_looks_for_the_highest_upcard_and_then_the_lowest_hand():
    game = stud(1000, 1000, variant="razz").play("deal")
    assert game.view.this_hand.look_for == "The highest upcard brings it in."
    assert game.play("first 1, call").view.this_hand.look_for == "The lowest hand showing starts."


def test_a_player_in_the_hand_names_who_starts_and_a_wrong_seat_is_undone():
    game = stud(1000, 1000).sit(3, by=guest(1)).play("deal")
    with refused("not_in_hand", status=403):
        game.do("first_to_act", guest(2), seat=1)
    game.do("first_to_act", guest(1), seat=1)
    with refused("not_awaiting_first"):
        game.play("first 2")
    assert game.play("undo, first 2").stacks == [998, 995, 998]
    with refused("not_in_hand", "Cy"):
        game.play("fold, call, first 3")


def test_a_tournaments_ante_and_bring_in_rise_with_the_levels():
    game = Kitchen(**STUD, tournament={"levels": LEVELS}).sit(1).sit(2).walk()
    assert game.view.playing.stakes == "bets 10/20, ante 2, bring-in 2"
    game.do("set_level", index=4)
    assert game.view.playing.stakes == "bets 200/400, ante 50, bring-in 50"


def test_an_absent_player_with_the_lowest_upcard_posts_the_bring_in():
    game = Kitchen(**STUD, tournament={"levels": LEVELS}).sit(1).sit(2).sit(3)
    assert game.do("sit_out", seat=2).play("deal, first 2").turn == (3, 2, 10, 10)
    assert game.play("fold").stacks == [1006, 996, 998]


@pytest.mark.parametrize(
    ("settings", "code", "reason"),
    [
        ({"variant": "stud", "betting": "pot_limit"}, "limit_not_for_variant", "not pot limit"),
        (STUD | {"seats": 9}, "too_many_for_variant", "8 players at most"),
        ({"variant": "five_card_draw", "seats": 7}, "too_many_for_variant", "6 players at most"),
        (STUD | {"bring_in": 6}, "bring_in_too_large", "half the small bet (10)"),
        (STUD | {"bomb_pot_blinds": 2}, "no_board", "A bomb pot needs"),
        (STUD | {"run_it_twice": True}, "no_board", "Running it twice needs"),
        ({"betting": "fixed_limit", "straddles": 1}, "cannot_straddle", "fixed limit"),
        ({"variant": "badugi"}, "no_such_variant", "badugi"),
        ({"max_raises": 0}, "amount_too_small", "raises"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(settings, code, reason):
    with refused(code, reason):
        Kitchen(**settings)
