import pytest

from feltside.poker.views.payout import PayoutQuestion, preview_payout
from tests.poker.kitchen import refused, table


def three_pots():
    return table(200, 120, 30, 70).play("deal, shove, shove, shove, call")


def test_an_all_in_player_keeps_a_claim_on_the_main_pot():
    game = table(300, 300, 40).play("deal, shove, call, call, check, check, raise 60, call")
    assert game.play("check, check").pots == [(120, [1, 2, 3]), (120, [1, 2])]
    assert game.play("award 3 2 1").stacks == [200, 320, 120]


def test_the_uncalled_part_of_an_all_in_goes_back():
    game = table(70, 130, blinds=(1, 2)).play("deal, shove, call")
    assert (game.pots, game.stacks) == ([(140, [1, 2])], [0, 60])


def test_folded_chips_make_no_pot_of_their_own():
    game = table(100, 100, 100, 100, 100)
    game.play("deal, raise 20, call, call, shove, fold, call, call, fold")
    assert game.pots == [(330, [1, 3, 4])]
    assert game.play("award 1=3=4").stacks == [110, 90, 110, 110, 80]


def test_the_odd_chip_goes_left_of_the_button():
    game = table(50, 50, 20, blinds=(1, 2)).play("deal, shove, fold, call, award 3=2")
    assert game.stacks == [49, 51, 20]
    assert game.said[0] == "The pot, 41, is split: Bo 21 (with an odd chip) and Cy 20."


def test_two_odd_chips_go_to_two_players():
    game = table(30, 30, 30, 30, blinds=(1, 2)).play("deal, shove, call, call, fold")
    assert game.play("award 1=3=4").stacks == [31, 28, 31, 30]


def test_four_stack_sizes_with_the_shortest_best():
    game = three_pots()
    assert game.pots == [(120, [1, 2, 3, 4]), (120, [1, 2, 4]), (100, [1, 2])]
    assert game.play("award 3 2=4 1").stacks == [80, 160, 120, 60]


def test_a_short_stack_pays_the_blind_before_the_big_blind_ante():
    game = table(1000, 130, 1000, blinds=(50, 100), big_blind_ante=100).play("deal, call, fold")
    assert game.pots == [(280, [2, 3])]


def test_all_in_for_part_of_the_ante():
    game = table(1000, 1000, 4, blinds=(50, 100), ante=10).play("deal, fold, award 3 2")
    assert game.stacks == [940, 1052, 12]


def test_pots_leave_out_this_streets_bets_and_the_total_does_not():
    game = table(100, 100).play("deal, call, check, raise 30")
    assert (game.pots, game.view.pot, game.seat(1).bet) == ([(20, [1, 2])], 50, 30)


@pytest.mark.parametrize(
    ("ranking", "code", "naming"),
    [
        ([[1], [3]], "cannot_win", "Ann"),
        ([[2], [2]], "seat_named_twice", ""),
        ([[2], []], "empty_tier", ""),
        ([[5]], "seat_empty", "seat 5"),
        ([], "winner_missing", ""),
    ],
)
def test_a_wrong_ranking_is_refused(ranking, code, naming):
    with refused(code, naming):
        table(50, 50, 50).play("deal, shove, fold, call").do("award", ranking=ranking)


def test_one_tap_decides_every_pot_that_the_winner_is_in():
    assert three_pots().do("award_pots", winners=[[2]]).stacks == [80, 340, 0, 0]


@pytest.mark.parametrize(
    ("winners", "code", "naming"),
    [
        ([[3]], "winner_missing", "side pot 1"),
        ([[3], [3]], "cannot_win", "Cy"),
        ([[2], [1]], "winners_disagree", "Bo"),
        ([[2, 2]], "seat_named_twice", ""),
        ([[1], [1], [1], [1]], "too_many_pots", "4"),
    ],
)
def test_winners_that_cannot_be_are_refused(winners, code, naming):
    with refused(code, naming):
        three_pots().do("award_pots", winners=winners)


def test_a_preview_shows_which_pots_are_still_open():
    state = three_pots().state
    partial = preview_payout(state, PayoutQuestion(winners=((3, 4),)))
    assert [(pot.winners, pot.follows) for pot in partial.pots] == [
        ((3, 4), False),
        ((4,), True),
        ((), False),
    ]
    assert not partial.complete
    assert preview_payout(state, PayoutQuestion(winners=((3, 4), (2,)))) == partial
    ranked = preview_payout(state, PayoutQuestion(ranking=((3,), (2, 4), (1,))))
    assert [[share.chips for share in pot.shares] for pot in ranked.pots] == [
        [120],
        [60, 60],
        [100],
    ]
    assert ranked.complete
