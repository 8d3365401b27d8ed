import msgspec
import pytest

from feltside.game import Dismiss, Reassign
from feltside.poker.game import POKER
from feltside.poker.night.state import MAX_PLAYERS
from feltside.poker.records.deals import deal_options
from tests.poker.kitchen import HOST, Kitchen, guest, refused, table, tournament


@pytest.mark.parametrize(
    ("fields", "code", "naming"),
    [
        ({"seat": 1}, "seat_taken", "Seat 1"),
        ({"seat": 7}, "no_such_seat", "1 to 6"),
        ({"seat": 0}, "no_such_seat", "1 to 6"),
        ({"stack": 0}, "amount_too_small", "1"),
        ({"stack": 10**12}, "buy_ins_too_large", ""),
        ({"name": " "}, "name_blank", ""),
        ({"player": 9}, "not_away", ""),
    ],
)
def test_a_bad_seating_is_refused(fields, code, naming):
    with refused(code, naming):
        table(100).do("sit", **{"seat": 2, "name": "Bo", "stack": 50} | fields)


@pytest.mark.parametrize(
    ("settings", "code", "naming"),
    [
        ({"small_blind": 20}, "small_blind_above_big", ""),
        ({"seats": 11}, "wrong_seat_count", "2 to 10"),
        ({"ante": -1}, "amount_too_small", "0"),
        ({"buy_in_chips": 0}, "amount_too_small", "1"),
        ({"currency": "XXX"}, "no_such_currency", ""),
    ],
)
def test_bad_settings_are_refused(settings, code, naming):
    with refused(code, naming):
        Kitchen(**settings)


def test_a_hand_needs_two_players():
    with refused("too_few_players"):
        table(100).play("deal")


def test_a_stack_can_be_edited_only_before_the_start():
    game = table(100, 100).do("edit_seat", seat=1, name="Anna", stack=300)
    assert (game.seat(1).name, game.stacks, game.results) == ("Anna", [300, 100], [0, 0])
    with refused("already_started"):
        game.walk().do("edit_seat", seat=1, stack=500)


def test_a_guest_has_one_seat_and_the_host_can_mark_their_own():
    game = table(100).sit(2, by=guest(2)).sit(3, mine=True)
    assert [game.own(who).my_seat for who in (HOST, guest(2), guest(3))] == [3, 2, None]
    assert game.do("edit_seat", seat=1, mine=True).own(HOST).my_seat == 1
    with refused("already_seated", "seat 2"):
        game.sit(4, by=guest(2))


def test_a_top_up_in_a_hand_waits_for_its_end():
    game = table(100, 100).play("deal").do("rebuy", seat=2, chips=400)
    assert game.turn == (2, 5, 20, 100)
    assert game.play("fold").stacks == [105, 495]


def test_a_guest_asks_for_chips_and_the_host_approves():
    game = table(100).sit(2, 100, by=guest(2))
    with refused("host_only", status=403):
        game.do("rebuy", guest(2), seat=2, chips=50)
    game.do("request_chips", guest(2), seat=2, chips=50)
    assert [each.text for each in game.view.requests] == ["Bo asks for a top-up of 50 chips."]
    with refused("host_only", status=403):
        game.do("answer_request", guest(2), seat=2, approve=True)
    with refused("request_changed", "50"):
        game.do("answer_request", seat=2, approve=True, chips=20)
    game.do("answer_request", seat=2, approve=True, chips=50)
    assert (game.stacks, game.view.requests) == ([100, 150], [])


def test_a_declined_request_brings_no_chips():
    game = table(100, 100).do("request_chips", seat=2).do("answer_request", seat=2, approve=False)
    assert (game.stacks, game.view.requests) == ([100, 100], [])


def test_sitting_out_never_folds_a_hand():
    game = table(100, 100, 100).play("deal").do("sit_out", seat=3)
    assert game.turn[0] == 3
    assert game.play("fold, fold, deal").dealt_in == [1, 2]


def test_leaving_waits_for_the_hand_and_keeps_the_line_in_the_ledger():
    game = table(100, 100, 100).play("deal, raise 30").do("leave", seat=3)
    assert game.seat(3).note == "Leaving"
    assert game.play("fold, fold").said[-1] == "Cy leaves with 115 chips."
    assert (game.stacks, game.results) == ([95, 90], [-10, -20, 30])


def test_someone_who_comes_back_is_the_same_person():
    game = table(100, 100).sit(3, 100, by=guest(3)).play("deal, raise 30, fold, fold")
    game.do("leave", guest(3), seat=3).sit(5, 200, player=3, name="Cy")
    line = game.view.ledger[-1]
    assert (len(game.view.ledger), line.bought, line.chips) == (3, 300, 315)


def test_leaving_before_the_start_cancels_the_buy_in():
    game = table(100, 100).do("leave", seat=2)
    assert (len(game.view.ledger), game.view.away) == (1, [])


def test_the_players_who_ever_sat_are_bounded():
    game = table(100, 100).walk()
    for _ in range(MAX_PLAYERS - 2):
        game.sit(3).do("rebuy", seat=3).do("leave", seat=3)
    with refused("too_many_players", "40"):
        game.sit(3)


def test_a_move_waits_for_the_hand_and_holds_the_seat():
    game = table(100, 100).play("deal").do("change_seat", seat=1, to=5)
    with refused("seat_taken", "Seat 5"):
        game.sit(5)
    assert [seat.name for seat in game.play("fold").view.seats] == ["Bo", "Ann"]


def test_only_the_host_can_swap_two_players():
    game = table(100).sit(2, 200, by=guest(2))
    with refused("host_only", status=403):
        game.do("change_seat", guest(2), seat=2, to=1)
    assert game.do("change_seat", seat=2, to=1).stacks == [200, 100]


def test_a_removed_member_stays_in_the_hand_then_cashes_out():
    game = table(100).sit(2, 100, by=guest(2)).play("deal, shove").apply(Dismiss(guest(2).id))
    assert game.play("call").pots == [(200, [1, 2])]
    assert game.play("award 2").said[-1] == "Bo leaves with 200 chips."


def test_a_seat_moves_to_another_phone():
    game = table(100).sit(2, 100, by=guest(2)).play("deal")
    game.apply(Reassign(game.seat(2).player, guest(7).id)).apply(Dismiss(guest(2).id))
    assert game.do("fold", guest(7)).stacks == [105, 95]


def test_new_blinds_apply_from_the_next_hand():
    game = table(500, 500).play("deal")
    settings = msgspec.to_builtins(game.state.settings) | {"small_blind": 25, "big_blind": 50}
    view = game.do("change_settings", settings=settings).view
    assert (str(view.stakes), str(view.next_stakes)) == ("5/10", "25/50")
    assert game.play("call, check").turn == (1, 0, 10, 490)
    assert str(game.play("fold").view.stakes) == "25/50"
    assert game.play("deal").view.pot == 75


def test_a_taken_seat_cannot_be_removed():
    game = table(100, None, None, 100)
    settings = msgspec.to_builtins(game.state.settings)
    with refused("seat_taken", "Seat 4"):
        game.do("change_settings", settings=settings | {"seats": 3})
    assert game.do("change_settings", settings=settings | {"seats": 4}).view.seat_count == 4


def test_stacks_of_one_buy_in_follow_its_size_until_the_start():
    game = table(1000, 400)
    settings = msgspec.to_builtins(game.state.settings)
    assert game.do("change_settings", settings=settings | {"buy_in_chips": 5000}).stacks == [
        5000,
        400,
    ]
    before = game.walk().stacks
    assert game.do("change_settings", settings=settings).stacks == before


def test_corrections_cannot_invent_chips():
    game = table(100, 100).walk()
    with refused("not_enough_chips", "Bo"):
        game.do("transfer_chips", seat=2, to=1, chips=96)
    assert game.do("transfer_chips", seat=1, to=2, chips=5).results == [0, 0]
    assert game.do("amend_buy_in", seat=1, bought=300).stacks == [300, 100]
    assert game.results == [0, 0]


def test_an_ended_night_is_still_until_it_is_reopened():
    game = table(100, 100).play("deal")
    with refused("hand_in_play"):
        game.play("end_night")
    with refused("night_ended"):
        game.play("fold, end_night, deal")
    assert game.play("reopen_night, undo").view.phase == "preflop"


def test_two_people_with_one_name_are_told_apart():
    game = table(100, 100).sit(3, 100, name="Ann").walk().do("leave", seat=3)
    labels = [each.label for each in POKER.identities(game.state)]
    assert labels == ["Ann (seat 1)", "Bo", "Ann (seat 3)"]
    assert [(each.name, each.label) for each in game.view.away] == [("Ann", "Ann (seat 3)")]
    assert game.sit(3, 100, name="Ann").view.away[0].label == "Ann (2nd)"
    shares = deal_options(tournament(2).sit(3, name="Ann").walk().state).shares
    assert [share.name for share in shares] == labels


def test_the_headline_and_the_log_tell_namesakes_apart():
    game = table(100, 100).sit(3, 100, name="Ann").play("deal")
    assert game.view.headline == "Deal two cards each. Ann (seat 3) to act."
    assert "Ann (seat 3) folds." in game.play("fold").said
    assert game.do("sit_out", seat=1).said == ["Ann (seat 1) sits out after this hand."]
