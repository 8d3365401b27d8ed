"""Straddles, bomb pots, and pots divided by boards and halves."""

import pytest

from feltside.poker.records.history import replay
from feltside.poker.views.payout import PayoutQuestion, preview_payout
from tests.poker.kitchen import guest, refused, table, tournament

FOUR = (1000, 1000, 1000, 1000)
HI_LO = {"variant": "omaha_hi_lo", "betting": "pot_limit"}


def test_a_straddle_doubles_the_least_raise():
    game = table(*FOUR).do("start_hand", straddles=1)
    assert game.turn == (4, 20, 40, 1000)


def test_the_straddler_acts_last_and_later_streets_go_back_to_the_big_blind():
    game = table(*FOUR).do("start_hand", straddles=1).play("call, call, call")
    assert game.turn == (3, 0, 40, 1000)
    assert game.play("check").turn == (1, 0, 10, 980)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (lambda: table(1000, 1000), "heads-up"),
        (lambda: table(*FOUR, betting="fixed_limit"), "fixed limit"),
        (lambda: table(1000, 1000, 1000, 39), "Di has too few chips to straddle for 40"),
        (lambda: table(1000, 1000, 1000), "only 1 straddle"),
    ],
)
def test_two_straddles_are_refused(game, reason):
    with refused("cannot_straddle", reason):
        game().do("start_hand", straddles=2)


def test_a_guest_straddles_only_with_their_own_chips_and_where_the_host_allows():
    def seat_guests(game):
        return game.sit(3, by=guest(3)).sit(4, by=guest(4))

    with refused("switched_off"):
        seat_guests(table(1000, 1000)).do("plan_hand", guest(3), straddles=1)
    game = seat_guests(table(1000, 1000, straddles=1))
    with refused("not_your_seat"):
        game.do("plan_hand", guest(4), straddles=1)
    game.do("plan_hand", guest(3), straddles=1)
    with refused("host_only", "1 straddle"):
        game.do("plan_hand", guest(4), straddles=2)
    assert game.play("deal").stacks == [995, 990, 980, 1000]


def test_a_straddle_is_not_passed_to_whoever_takes_the_straddlers_place():
    game = table(*FOUR).do("plan_hand", straddles=1).do("sit_out", seat=3).play("deal")
    assert game.view.pot == 15


def test_a_bomb_pot_starts_on_the_flop_left_of_the_button():
    game = table(*FOUR, variant="omaha", betting="pot_limit", ante=1).do("start_hand", bomb_pot=20)
    assert (game.view.phase, game.turn) == ("flop", (1, 0, 10, 80))


@pytest.mark.parametrize("hands_before", [0, 1])
def test_nobody_skips_a_blind_for_a_bomb_pot(hands_before):
    game = table(*FOUR).walk(hands_before).do("start_hand", bomb_pot=20)
    positions = game.positions
    assert game.play("fold, fold, fold, deal").positions == positions


def test_a_missed_blind_is_still_owed_after_a_bomb_pot():
    game = table(*FOUR, 1000, missed_blinds="post").walk().do("sit_out", seat=3).walk(3)
    game.do("sit_in", seat=3, post=True).do("start_hand", bomb_pot=20)
    assert game.view.pot == 100
    assert game.play("fold, fold, fold, fold, deal").view.pot == 30


def test_a_void_hand_is_dealt_again_as_it_was_and_undo_takes_a_bomb_pot_back():
    game = table(*FOUR).do("start_hand", variant="omaha", bomb_pot=20, double_board=True)
    assert game.play("void").stacks == [1000] * 4
    view = game.play("deal").view
    assert (view.playing.variant, view.pot, view.this_hand.boards) == ("omaha", 80, 2)
    view = game.play("undo, undo, undo, deal").view
    assert (view.playing.variant, view.pot, view.this_hand.boards) == ("holdem", 15, 1)


def test_a_guest_calls_only_for_the_houses_own_bomb_pot():
    game = table(1000, 1000, bomb_pot_blinds=2).sit(3, by=guest(3)).walk()
    with refused("host_only", "20 each"):
        game.do("start_hand", guest(3), bomb_pot=1000)
    with refused("switched_off", "double boards"):
        game.do("start_hand", guest(3), bomb_pot=20, double_board=True)
    assert game.do("start_hand", guest(3), bomb_pot=20).view.pot == 60


def test_run_twice_one_board_won_and_one_chopped():
    game = table(1000, 1000, 101).play("deal, raise 101, fold, call")
    game.do("award", boards=[{"ranking": [[3], [2]]}, {"ranking": [[2, 3]]}])
    assert game.stacks == [995, 951, 155]


def test_running_it_twice_is_a_step_of_its_own_and_is_in_the_history():
    game = table(100, 100).play("deal, call, check, shove, call").do("run_it")
    assert "deal the turn and the river, twice" in game.view.headline
    with refused("wrong_board_count", "2 boards"):
        game.play("award 1")
    assert game.play("undo").view.this_hand.boards == 1
    game.do("run_it", times=3).do("award_pots", winners=[[1], [2], [2]])
    assert [step.text for step in replay(game.entries()).steps[-4:]] == [
        "They run it three times.",
        "Ann wins the pot on board 1, 67.",
        "Bo wins the pot on board 2, 67.",
        "Bo wins the pot on board 3, 66.",
    ]


def test_a_finished_board_cannot_be_run_again_and_draw_has_none():
    with refused("cannot_run_again"):
        table(100, 100).play("deal").check_down().do("run_it")
    with refused("no_board"):
        game = table(100, 100, variant="five_card_draw").play("deal, shove, call")
        game.do("award", boards=[{"ranking": [[1]]}, {"ranking": [[2]]}])


def test_hi_lo_quartered_with_the_odd_chip_to_the_high():
    game = table(1000, 1000, 1000, ante=1, **HI_LO).play("deal").check_down()
    assert game.do("award", ranking=[[1], [2], [3]], low=[[1, 2]]).stacks == [1014, 997, 989]
    assert game.said[:2] == [
        "Ann wins the high half of the pot, 17.",
        "The low half of the pot, 16, is split: Ann 8 and Bo 8.",
    ]


def test_with_no_low_the_high_scoops():
    game = table(1000, 1000, 1000, **HI_LO).play("deal").check_down()
    assert game.play("award 2 1 3").stacks == [990, 1020, 990]


def short_third_player():
    return table(1000, 1000, 10, **HI_LO).play("deal, call, call, check, raise 20").check_down()


def test_the_only_low_is_not_in_the_side_pot():
    game = short_third_player().do("award", ranking=[[1], [2], [3]], low=[[3]])
    assert game.stacks == [1025, 970, 15]


def test_the_preview_lists_the_pots_for_the_high_and_again_for_the_low():
    game = short_third_player()

    def parts(*winners):
        found = preview_payout(game.state, PayoutQuestion(winners)).pots
        return [(each.amount, each.winners, each.follows) for each in found]

    assert parts((1,)) == [(30, (1,), False), (40, (1,), True), (0, (), False), (0, (), True)]
    assert parts((1,), (), (3,), (2,)) == [
        (15, (1,), False),
        (20, (1,), True),
        (15, (3,), False),
        (20, (2,), False),
    ]
    with refused("winners_disagree", "Bo has a low"):
        game.do("award_pots", winners=[[1], [], [], [2]])


def test_a_game_with_no_low_half_takes_no_low():
    with refused("no_low_half"):
        table(100, 100).play("deal, shove, call").do("award", ranking=[[1]], low=[[2]])


def test_a_knock_out_goes_to_the_high_hand():
    game = tournament(3, bounty=500).do("start_hand", variant="omaha_hi_lo")
    game.play("shove, call, call").do("award", ranking=[[1]], low=[[2]])
    ann, _, cy = (seat.player for seat in game.view.seats)
    assert game.state.table.results(cy).knocked_out_by == ((1, (ann,)),)
