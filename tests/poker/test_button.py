from tests.poker.kitchen import table


def test_the_highest_taken_seat_has_the_first_button():
    game = table(None, 100, None, 100, 100)
    assert game.view.positions is None
    assert game.play("deal").positions == (5, 2, 4)
    assert game.play("fold, fold, deal").positions == (2, 4, 5)


def test_the_host_may_place_the_button():
    game = table(100, 100, 100, 100).do("place_button", seat=2)
    assert game.view.next_positions.button == 2
    assert game.walk().positions == (2, 3, 4)
    assert game.walk().positions == (3, 4, 1)


def test_a_busted_big_blind_leaves_a_dead_small_blind_then_a_dead_button():
    game = table(100, 10, 100, 100, 100).play("deal, call, fold, fold, fold, award 3")
    assert game.walk().positions == (1, None, 3)
    assert game.walk().positions == (2, 3, 4)


def test_going_heads_up_nobody_has_the_big_blind_twice():
    game = table(100, 100, 10).play("deal, call, fold, award 2, deal")
    assert (game.positions, game.turn[0]) == ((2, 2, 1), 2)


def test_a_third_player_is_dealt_in_at_once():
    game = table(100, None, 100).walk().sit(5, 100).play("deal")
    assert (game.positions, game.dealt_in) == ((5, 1, 3), [1, 3, 5])


def test_a_newcomer_between_the_blinds_waits_for_the_button_to_pass():
    game = table(100, None, 100, 100, 100).walk().sit(2, 100)
    assert game.seat(2).status == "waiting"
    assert game.play("deal").dealt_in == [1, 3, 4, 5]
    assert game.play("fold, fold, fold, deal").dealt_in == [1, 2, 3, 4, 5]


def test_a_newcomer_elsewhere_is_dealt_in_free():
    game = table(100, 100, 100, None, 100).walk().sit(4, 100).play("deal")
    assert (game.dealt_in, game.seat(4).bet) == ([1, 2, 3, 4, 5], 0)


def test_a_busted_player_who_rebuys_at_once_keeps_their_turn_in_the_blinds():
    game = table(100, 10, 100, 100).play("deal, call, fold, fold, award 3")
    assert game.do("rebuy", seat=2, chips=100).play("deal").positions == (1, 2, 3)


def missed_both_blinds():
    game = table(*[100] * 5, missed_blinds="post").walk().do("sit_out", seat=3)
    return game.walk(3)


def test_under_the_post_rule_a_returning_player_waits_for_the_big_blind():
    game = missed_both_blinds().do("sit_in", seat=3)
    assert game.seat(3).status == "owes_blinds"
    game.walk()
    assert game.seat(3).stack == 100
    assert game.play("deal").positions[2] == 3
    assert game.view.pot == 15


def test_or_pays_a_big_blind_live_and_a_small_blind_dead():
    game = missed_both_blinds().do("sit_in", seat=3, post=True).play("deal")
    assert (game.seat(3).stack, game.seat(3).bet, game.view.pot) == (85, 10, 30)
    assert game.turn == (3, 0, 20, 95)


def test_under_the_post_rule_someone_who_missed_no_blind_pays_nothing():
    game = table(*[100] * 6, missed_blinds="post").walk().do("sit_out", seat=6).walk()
    assert game.do("sit_in", seat=6).play("deal").seat(6).status == "playing"
    assert game.view.pot == 15


def test_under_the_post_rule_a_newcomer_owes_only_the_big_blind():
    game = table(100, 100, 100, None, 100, missed_blinds="post").walk().sit(4, 100)
    assert game.do("sit_in", seat=4, post=True).play("deal").view.pot == 25
