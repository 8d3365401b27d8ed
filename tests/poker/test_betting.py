import pytest

from tests.poker.kitchen import HOST, guest, refused, table


def test_heads_up_the_button_acts_first_then_last():
    game = table(200, 200).play("deal")
    assert game.turn == (2, 5, 20, 200)
    assert game.play("call, check").view.phase == "flop"
    assert game.turn == (1, 0, 10, 190)


def test_heads_up_with_equal_blinds_both_may_check():
    game = table(100, 100, blinds=(5, 5)).play("deal")
    assert game.turn == (2, 0, 10, 100)
    assert game.play("check").turn == (1, 0, 10, 100)


def test_the_big_blind_has_the_option():
    assert table(100, 100, 100, blinds=(1, 2)).play("deal, fold, call").turn == (2, 0, 4, 100)


def test_the_minimum_raise_is_the_last_full_raise():
    game = table(300, 300, 300).play("deal, call, call, check, raise 30")
    assert game.turn == (2, 30, 60, 290)
    assert game.play("raise 80").turn == (3, 80, 130, 290)


def test_a_short_all_in_does_not_reopen_the_betting():
    game = table(75, 400, 60, 400).play("deal, raise 60, call, raise 75")
    assert game.turn == (2, 65, 125, 400)
    assert game.play("call").turn == (4, 15, None, None)
    with refused("betting_not_reopened"):
        game.play("raise 200")


def test_all_in_for_less_than_a_full_raise_is_allowed():
    game = table(300, 65).play("deal, call, check, raise 40")
    assert game.turn == (2, 40, 55, 55)
    assert game.play("raise 55").turn == (1, 15, None, None)


def test_a_limper_cannot_raise_a_short_all_in_but_the_blinds_can():
    game = table(300, 300, 300, 16).play("deal, call, raise 16")
    assert game.turn == (1, 11, 26, 300)
    assert game.play("fold, call").turn == (3, 6, None, None)


def test_short_all_ins_add_up_player_by_player():
    game = table(500, 65, 500, 90, 500).play("deal, call, call, call, call, check")
    assert game.play("raise 40, raise 55, call, raise 80, call").turn == (1, 40, 120, 490)
    assert game.play("call").turn == (3, 25, None, None)


def test_a_short_big_blind_keeps_the_full_price():
    game = table(200, 4, 200).play("deal")
    assert game.turn == (3, 10, 20, 200)
    assert game.play("call, fold, award 2 3").stacks == [195, 12, 197]


def test_a_big_blind_shorter_than_the_small_blind_needs_no_answer():
    game = table(3, 200).play("deal")
    assert (game.view.phase, game.pots) == ("showdown", [(6, [1, 2])])
    assert game.play("award 1").stacks == [6, 197]


def test_a_short_big_blind_above_the_small_blind_must_be_answered():
    game = table(7, 100).play("deal")
    assert game.turn == (2, 5, None, None)
    assert game.play("call").pots == [(14, [1, 2])]


@pytest.mark.parametrize(
    ("script", "code", "naming"),
    [
        ("check", "bet_to_answer", "Bo"),
        ("raise 19", "raise_too_small", "20"),
        ("raise -20", "raise_too_small", "20"),
        ("raise 101", "raise_too_large", "100"),
        ("call, call", "nothing_to_call", ""),
        ("award 1", "betting_not_over", ""),
        ("deal", "hand_in_play", ""),
        ("shove, call, check", "betting_over", ""),
        ("fold, fold", "no_hand", ""),
    ],
)
def test_illegal_actions_are_refused(script, code, naming):
    with refused(code, naming):
        table(100, 100).play("deal").play(script)


def test_a_guest_acts_for_their_own_seat_only_and_the_host_for_any():
    game = table(100).sit(2, 100, by=guest(2)).sit(3, 100, by=guest(3))
    with refused("host_only", status=403):
        game.do("start_hand", guest(2))
    game.play("deal")
    assert [game.own(who).may_act for who in (HOST, guest(2), guest(3))] == [True, False, True]
    with refused("not_your_seat", "Cy", status=403):
        game.do("fold", guest(2))
    game.do("fold", guest(3)).play("fold")
    with refused("not_seated", status=403):
        game.do("start_hand", guest(9))
    assert game.do("start_hand", guest(2)).view.hand == 2


def test_checked_around_is_one_step():
    game = table(100, 100, 100).play("deal")
    with refused("bet_to_answer"):
        game.play("check_around")
    game.play("call, call, check, check, check_around")
    assert game.said == ["Bo checks.", "Cy checks.", "Deal the turn. The pot is 30."]
    assert (game.play("undo").view.phase, game.turn[0]) == ("flop", 2)


def test_folding_ahead_waits_for_the_turn_and_tells_nobody():
    game = table(None, 100, 100).sit(1, 100, by=guest(1)).play("deal")
    before = game.view
    game.do("fold_ahead", guest(1), seat=1, hand=1)
    assert (game.view, game.said) == (before, [])
    assert game.own(guest(1)).folding_ahead
    assert game.play("call").said == ["Cy calls 10.", "Ann folds."]
    assert game.play("undo, call").turn[0] == 1


def test_a_fold_ahead_can_be_taken_back_and_never_reaches_the_next_hand():
    game = table(100, 100, 100).play("deal")
    game.do("fold_ahead", seat=1, hand=1).do("fold_ahead", seat=1, hand=1, fold=False)
    assert game.play("call").turn[0] == 1
    with refused("another_hand"):
        game.play("fold, fold, deal").do("fold_ahead", seat=2, hand=1)


def test_the_view_offers_presets_and_says_what_to_confirm():
    turn = table(300, 300, 300).play("deal, raise 30").view.turn
    assert [(each.label, each.to) for each in turn.presets] == [
        ("Min", 50),
        ("½ pot", 65),
        ("3×", 90),
        ("Pot", 100),
        ("4×", 120),
        ("All-in", 300),
    ]
    assert [(each.label, each.why_not, each.confirm) for each in turn.choices] == [
        ("Fold", None, None),
        ("Check", "It is 25 to call.", None),
        ("Call 25", None, None),
        ("Raise", None, "Go all-in for 295 more, 300 in all?"),
    ]
    free = table(300, 300).play("deal, call").view.turn
    assert free.choices[0].confirm == "Checking is free. Fold anyway?"
    facing_all_in = table(50, 300).play("deal, shove").view.turn
    assert facing_all_in.choices[2].confirm == "Go all-in for 40 more, 50 in all?"


def test_the_table_says_what_happens_now():
    game = table(100, 100)
    steps = ["deal", "raise 20", "call", "shove, call", "award 1"]
    assert [(game.play(step).view.stage, game.view.headline) for step in steps] == [
        ("Pre-flop", "Deal two cards each. Bo to act."),
        ("Pre-flop", "Ann to act: 10 to call."),
        ("Flop", "Deal the flop. Ann to act."),
        ("Showdown", "Show the cards and deal the turn and the river. Who wins?"),
        ("Wait for new game", "Ann wins 200. Waiting for two players with chips."),
    ]
