"""Likely amounts, several turns as one step, acting ahead, and paying that deals."""

import pytest

from feltside.poker.records.history import replay
from tests.poker.kitchen import HOST, guest, refused, table, tournament


def presets(game):
    return {each.label: each.to for each in game.view.turn.presets}


def six():
    """Di is first to act, and Cy has a phone and the big blind."""
    game = table(1000, 1000, None, 1000, 1000, 1000).sit(3, 1000, by=guest(3))
    return game.do("place_button", seat=1).play("deal")


def ahead(game, action, seat=3, by=None, **changed):
    by = by or guest(seat)
    seen = {"hand": game.view.hand, "street": game.view.phase, "to_call": game.own(by).my_to_call}
    return game.do("act_ahead", by, seat=seat, action=action, **seen | changed)


def test_before_the_flop_the_amounts_are_multiples_of_the_blind():
    assert presets(six()) == {"Min": 20, "2.5×": 25, "3×": 30, "4×": 40, "5×": 50, "All-in": 1000}


def test_after_it_they_are_parts_of_the_pot_and_the_last_bet():
    game = table(1000, 1000, 1000).play("deal, raise 75, call, call")
    assert presets(game) == {
        "Min": 10, "Last bet": 75, "½ pot": 110, "¾ pot": 170, "Pot": 225, "All-in": 925,
    }  # fmt: skip
    assert presets(game.play("raise 40, call, call"))["Last bet"] == 40
    assert "Last bet" not in presets(game.play("void, deal, call, call, check"))


@pytest.mark.parametrize(
    ("blinds", "each", "half_pot"),
    [
        ((1, 2), 7, 11),
        ((5, 10), 425, 650),
        ((15, 30), 75, 110),
        ((25, 50), 175, 275),  # In cents: $2.75, not $2.62.
        ((25, 50), 775, 1200),
        ((10, 20), 150, 230),
        ((500, 1000), 12_500, 19_000),
    ],
)
def test_amounts_are_rounded_as_people_bet(blinds, each, half_pot):
    game = table(10**5, 10**5, 10**5, blinds=blinds).play(f"deal, raise {each}, call, call")
    assert presets(game)["½ pot"] == half_pot


def test_a_short_stack_is_offered_only_what_it_can_bet():
    assert presets(table(100, 100, 30).play("deal")) == {"Min": 20, "2.5×": 25, "All-in": 30}
    game = table(100, 100, 15).play("deal")
    assert (presets(game), game.view.turn.choices[3].label) == ({"All-in": 15}, "Raise to 15")


def test_in_pot_limit_the_largest_raise_is_all_in_only_when_it_takes_the_stack():
    game = table(100, 1000, 1000, variant="omaha", betting="pot_limit").play("deal")
    assert presets(game) == {"Min": 20, "2.5×": 25, "3×": 30, "Pot": 35}
    assert game.view.turn.choices[3].confirm is None
    assert presets(game.play("raise 35")) == {"Min": 60, "½ pot": 75, "All-in": 100}
    assert "all-in" in game.view.turn.choices[3].confirm


def test_in_fixed_limit_the_button_says_the_one_size_and_the_raises_are_counted():
    game = table(500, 500, 500, variant="stud", betting="fixed_limit").play("deal")
    game.do("first_to_act", seat=1)
    offered = []
    for to in (10, 20, 30, 40):
        offered.append((game.view.turn.choices[3].label, game.view.turn.raises_left))
        game.play(f"raise {to}")
    assert offered == [
        ("Complete to 10", 3), ("Raise to 20", 3), ("Raise to 30", 2), ("Raise to 40", 1),
    ]  # fmt: skip
    assert (presets(game), game.view.turn.raises_left) == ({}, 0)


def test_several_turns_stop_at_a_straddle_and_at_the_end_of_a_street_of_stud():
    game = table(*[500] * 5).do("start_hand", straddles=1).play("call_around")
    assert (game.view.pot, game.turn[:2]) == (100, (3, 0))
    game = table(*[500] * 4, variant="razz", betting="fixed_limit", bring_in=3).play("deal")
    with refused("betting_over"):
        game.play("call_around")
    game.do("first_to_act", seat=2).do("fold_to", seat=4).play("call_around")
    assert (game.view.phase, game.view.this_hand.first_seats) == ("fourth_street", [1, 2, 4])


def test_it_folds_to_a_player_in_one_step():
    game = six()
    assert game.view.turn.can_fold_to == [5, 6, 1, 2]
    assert game.do("fold_to", seat=1).said == ["Di folds.", "Ed folds.", "Flo folds."]
    assert (game.turn[0], game.view.undo) == (1, "“Folds to Ann”")
    assert game.play("undo").view == six().view


def test_it_cannot_fold_to_someone_who_would_have_no_turn():
    game = six()
    for seat in (3, 4):
        with refused("cannot_skip_to"):
            game.do("fold_to", seat=seat)
    assert game.play("call").do("fold_to", seat=3).turn[:2] == (3, 0)
    with refused("cannot_skip_to", "Ann"):
        game.play("check").do("fold_to", seat=1)


def test_it_checks_to_a_player():
    game = six().play("call_around, check")
    assert game.do("check_to", seat=4).said == ["Bo checks.", "Cy checks."]
    with refused("cannot_skip_to"):
        game.play("raise 10").do("check_to", seat=1)


def test_everyone_calls_and_the_big_blind_keeps_the_option():
    game = six().play("call_around")
    assert (game.view.pot, game.turn[:2], game.view.undo) == (60, (3, 0), "“Everyone calls”")
    with refused("nothing_to_call"):
        game.play("call_around")
    assert (game.play("raise 40, call_around").view.phase, game.turn[0]) == ("flop", 2)
    assert (game.play("undo").view.pot, game.turn[0]) == (90, 4)


def test_a_call_for_everyone_asks_first_if_it_is_all_in():
    game = table(50, 500, 500).play("deal")
    assert game.view.turn.confirm_call_around is None
    assert "one player all-in" in game.play("raise 50").view.turn.confirm_call_around


def test_the_rest_fold():
    game = six().play("raise 30, call, fold_around")
    assert (game.view.phase, game.pots) == ("flop", [(75, [4, 5])])
    assert game.play("raise 50, fold_around").seat(4).stack == 1045
    assert game.play("undo").turn[:2] == (5, 50)


@pytest.mark.parametrize("type", ["call_around", "fold_around", "fold_to", "check_to"])
def test_only_the_host_acts_for_several(type):
    with refused("host_only", status=403):
        six().do(type, guest(3), **{"seat": 6} if type.endswith("to") else {})


def test_a_call_ahead_waits_for_the_turn_and_tells_nobody():
    game = six().play("raise 30")
    before = (game.view, game.own(HOST))
    assert ahead(game, "call").own(guest(3)).acting_ahead == "call"
    assert (game.view, game.own(HOST), game.said) == (*before, [])
    assert game.play("fold_around").said[-2:] == ["Cy calls 20.", "Deal the flop. The pot is 65."]
    assert game.turn[0] == 3


def test_a_raise_cancels_a_call_ahead_even_one_on_its_way():
    game = ahead(six().play("raise 30"), "call").play("raise 90")
    assert game.own(guest(3)).acting_ahead is None
    with refused("price_changed", "80"):
        ahead(game, "call", to_call=20)
    assert game.play("fold, fold, fold").turn[:2] == (3, 80)


@pytest.mark.parametrize(("first", "then"), [("call", "Cy checks."), ("raise 30", "Cy folds.")])
def test_check_fold_checks_only_if_it_is_free(first, then):
    assert then in ahead(six(), "check_fold").play(f"{first}, call_around").said


def test_a_plan_is_for_one_street():
    game = six().play("call_around, check, check, check")
    with refused("has_acted"):
        ahead(game, "call")
    ahead(game, "check_fold").play("check_around")
    with refused("another_street"):
        ahead(game, "check_fold", street="flop")
    assert game.play("raise 10").turn[:2] == (3, 10)


@pytest.mark.parametrize("mishap", ["undo, raise 30", "void, deal, raise 30"])
def test_a_plan_survives_neither_an_undo_nor_a_void(mishap):
    game = ahead(six().play("raise 30"), "call").play(f"{mishap}, fold, fold, fold, fold")
    assert game.turn[:2] == (3, 20)


def test_a_later_plan_replaces_an_earlier_and_can_be_taken_back():
    game = ahead(six().play("raise 30").do("fold_ahead", guest(3), seat=3, hand=1), "call")
    assert not game.own(guest(3)).folding_ahead
    assert ahead(game, None).play("fold, fold, fold, fold").turn[0] == 3


def test_a_plan_that_arrives_with_the_turn_is_played_at_once():
    game = ahead(six().play("raise 30, fold, fold, fold, fold"), "call")
    assert game.view.undo == "“Cy calls 20”"


def test_nobody_goes_all_in_ahead_or_plans_for_a_rival():
    game = six().play("shove")
    with refused("all_in_ahead"):
        ahead(game, "call")
    with refused("not_your_seat", status=403):
        ahead(game, "check_fold", seat=2, by=guest(3))


def test_someone_who_calls_ahead_and_leaves_plays_out_the_hand():
    game = ahead(six().play("raise 30"), "call").do("leave", guest(3), seat=3)
    game.play("fold_around, check_around, check_around, check_around, award 3")
    assert "Cy" not in [seat.name for seat in game.view.seats]
    assert [each.chips for each in game.view.ledger if each.name == "Cy"] == [1035]


SHOWDOWN = "deal, raise 30, call_around, check_around, check_around, check_around"


def test_paying_deals_the_next_hand_and_one_undo_takes_back_both():
    game = table(100, 100, 100).play(SHOWDOWN).do("leave", seat=3)
    before = game.view
    game.do("award_pots", winners=[[1]], deal=True)
    assert (game.view.hand, game.view.phase, game.stacks) == (2, "preflop", [150, 65])
    assert game.view.undo == "the payout of hand 1 and the next deal"
    assert game.play("undo").view == before


def test_the_history_keeps_a_paid_hand_and_the_next_apart():
    game = table(100, 100).play(SHOWDOWN).do("award", ranking=[[1]], deal=True).play("fold")
    first, second = (
        replay(game.entries(end.first_version, hand.version)) for hand, end in game.finished_hands()
    )
    assert (first.hand, first.steps[-1].text) == (1, "Ann wins the pot, 60.")
    assert (second.hand, second.outcome) == (2, "Bo wins 10.")
    assert [seat.stack for seat in second.steps[-1].seats] == [125, 75]


def test_the_payout_stands_alone_when_no_hand_can_follow():
    last = table(100, 100).play("deal, shove, call").do("award", ranking=[[1]], deal=True)
    assert (last.view.phase, last.stacks) == ("between_hands", [200, 0])
    game = tournament(2).play(SHOWDOWN).wait(21).do("award", ranking=[[1]], deal=True)
    assert game.view.headline.endswith("Time for a break.")
