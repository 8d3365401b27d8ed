import msgspec

from tests.poker.kitchen import guest, refused, table


def wrong_winner():
    return table(100, 100).play("deal, shove, call, award 1")


def test_undo_takes_back_a_wrong_winner_then_the_call():
    game = wrong_winner()
    assert game.view.undo == "the payout of hand 1"
    assert game.play("undo").view.phase == "showdown"
    assert game.play("undo").said == ["The host takes back “Ann calls 90 and is all-in”."]
    assert game.play("fold").stacks == [90, 110]


def test_only_the_host_may_undo():
    with refused("host_only", status=403):
        wrong_winner().do("undo", guest(1))


def test_a_rebuy_survives_and_waits_again_for_the_hands_end():
    game = wrong_winner().do("rebuy", seat=2, chips=100).play("undo")
    assert (game.stacks, game.seat(2).note) == ([0, 0], "All-in · +100 next hand")
    assert game.play("award 2").stacks == [0, 300]


def test_a_late_arrival_survives_an_undo_and_makes_three():
    game = table(100, 100).play("deal, call").sit(3, 100).play("undo, fold")
    assert game.stacks == [105, 95, 100]
    assert game.play("deal").positions == (3, 1, 2)


def test_undo_reaches_through_this_hand_and_the_last():
    game = table(100, 100).walk(2).play("deal, call")
    game.play("undo, undo, undo, undo")
    assert (game.view.hand, game.stacks) == (1, [105, 95])
    with refused("too_far_back"):
        game.play("undo")


def test_undoing_the_first_deal_goes_back_to_before_the_start():
    game = table(100, 100).play("deal, undo")
    assert (game.view.phase, game.view.positions, game.stacks) == ("not_started", None, [100, 100])
    assert game.view.why_not_undo == "There is nothing to undo."


def test_a_change_of_seat_waits_again_even_if_the_old_seat_was_taken():
    game = wrong_winner().do("change_seat", seat=1, to=4).sit(1, 50, name="Zed").play("undo")
    assert game.pots == [(200, [1, 2])]
    assert game.seat(1).name == "Ann"
    game.play("award 2")
    assert [(s.seat, s.name, s.stack) for s in game.view.seats] == [
        (1, "Zed", 50),
        (2, "Bo", 200),
        (4, "Ann", 0),
    ]


def test_a_correction_survives():
    game = table(1000, 100).walk().do("amend_buy_in", seat=1, bought=100)
    assert game.play("undo").stacks == [90, 95]
    assert game.play("call, check, shove, call, award 2").stacks == [0, 200]


def test_an_undo_that_a_correction_makes_impossible_says_so():
    game = wrong_winner().do("transfer_chips", seat=1, to=2, chips=50)
    with refused("corrected_since", "Ann"):
        game.play("undo")
    assert game.do("transfer_chips", seat=2, to=1, chips=50).play("undo").view.phase == "showdown"


def test_a_void_refunds_all_and_keeps_the_button():
    game = table(100, 100, 100, ante=1).walk()
    stacks = game.stacks
    positions = game.play("deal, raise 40, call").positions
    assert game.play("void").stacks == stacks
    assert game.play("undo").view.pot == 93
    assert game.play("void, deal").positions == positions


def test_a_void_of_the_first_hand_keeps_the_button_when_someone_arrives():
    game = table(100, 100, 100).play("deal, void").sit(6, 100).play("deal")
    assert game.positions[0] == 3


def test_what_is_stored_does_not_grow_with_the_night():
    def sizes():
        encode = msgspec.json.encode
        return len(encode(game.state)), len(encode(game.view)), len(game.checkpoints)

    game = table(*[1000] * 6).walk(24)
    early = sizes()
    game.walk(66)
    assert sizes() == early
