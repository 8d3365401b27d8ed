"""Pot limit and fixed limit."""

import pytest

from tests.poker.kitchen import refused, table


def pot_limit(*stacks, **settings):
    return table(*stacks, variant="omaha", betting="pot_limit", **settings)


def fixed_limit(*stacks, **settings):
    return table(*stacks, betting="fixed_limit", **settings)


def test_a_pot_raise_and_a_re_pot():
    game = pot_limit(1000, 1000, 1000, 1000).play("deal")
    assert game.turn == (3, 10, 20, 35)
    assert game.play("raise 35").turn == (4, 35, 60, 120)
    with refused("raise_too_large", "120, which is the pot"):
        game.play("raise 121")


def test_a_short_big_blind_counts_in_full_before_the_flop():
    game = pot_limit(5000, 100, 5000, 5000, blinds=(100, 200)).play("deal")
    assert game.turn == (3, 200, 400, 700)


def test_a_dead_small_blind_counts_in_full_before_the_flop():
    game = pot_limit(1000, 1000, 1000, 1000).walk().do("leave", seat=2).play("deal")
    assert game.positions == (1, None, 3)
    assert game.turn == (4, 10, 20, 35)


def test_the_ante_counts_only_after_the_flop():
    game = pot_limit(1000, 1000, 1000, 1000, big_blind_ante=10).play("deal")
    assert game.turn == (3, 10, 20, 35)
    assert game.play("call, fold, fold, check").turn == (2, 0, 10, 35)


def test_the_largest_raise_is_all_in_only_when_it_is():
    game = pot_limit(1000, 1000, 30, 1000).play("deal")
    with refused("raise_too_large", "30, which is all-in"):
        game.play("raise 35")


def test_a_bet_and_three_raises_is_the_cap():
    game = fixed_limit(1000, 1000, 1000, 1000).play("deal, raise 20, raise 30, raise 40")
    assert game.turn == (2, 30, None, None)
    with refused("betting_capped", "3 raises"):
        game.play("raise 50")


def test_there_is_no_cap_when_only_two_were_dealt_in():
    raises = "raise 20, raise 30, raise 40"
    assert fixed_limit(1000, 1000).play(f"deal, {raises}").turn[2] == 50
    assert fixed_limit(1000, 1000, 1000).play(f"deal, fold, {raises}").turn[2] is None


def test_the_turn_doubles_the_bet():
    game = fixed_limit(1000, 1000, 1000, 1000).play("deal, call, fold, fold, check")
    assert game.turn == (2, 0, 10, 10)
    assert game.play("check, check").turn == (2, 0, 20, 20)


def test_under_half_a_bet_is_completed():
    game = fixed_limit(14, 1000, 1000, 1000).play("deal, call, call, call, check, raise 4")
    assert game.turn == (2, 4, 10, 10)
    assert game.play("raise 10").said == ["Bo completes to 10."]


def test_half_a_bet_is_a_bet():
    game = fixed_limit(15, 1000, 1000, 1000).play("deal, call, call, call, check, raise 5")
    assert game.turn == (2, 5, 15, 15)


def test_under_half_a_bet_does_not_reopen():
    game = fixed_limit(1000, 14, 1000).play("deal, call, call, check, check, raise 4, call")
    assert game.turn == (1, 4, None, None)


@pytest.mark.parametrize(
    ("variant", "bets", "rule"),
    [
        ("omaha", {"preflop": 10, "flop": 10, "turn": 20, "river": 20}, "20 from the turn"),
        ("five_card_draw", {"predraw": 10, "postdraw": 20}, "20 after the draw"),
        (
            "deuce_to_seven_triple_draw",
            {"predraw": 10, "first_draw": 10, "second_draw": 20, "third_draw": 20},
            "20 from the second draw",
        ),
    ],
)
def test_the_later_half_of_the_streets_have_the_big_bet(variant, bets, rule):
    game, found = fixed_limit(1000, 1000, variant=variant).play("deal"), {}
    assert rule in game.view.playing.rules[2]
    while game.turn:
        phase, pot = game.view.phase, game.view.pot
        found[phase] = game.turn[3] - (10 if pot == 15 else 0)
        game.play("shove, call")
    assert found == bets
