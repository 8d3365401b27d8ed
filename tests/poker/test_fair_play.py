"""Ways round the host, and round the prizes, that must stay closed."""

import copy

import pytest

from feltside.poker.tournament.icm import chip_deal
from tests.poker.kitchen import HOST, guest, refused, table, tournament


def test_leaving_and_sitting_again_is_no_way_to_rebuy_unasked():
    night = table(100, 100).sit(3, 100, by=guest(3)).walk().do("leave", guest(3), seat=3)
    with refused("return_needs_host", status=403) as refusal:
        night.sit(3, 5000, by=guest(3))
    reasons = [night.own(each).why_not_sit for each in (guest(3), guest(4), HOST)]
    assert reasons == [str(refusal.value), None, None]
    assert night.sit(3, 5000, player=3).own(guest(3)).my_seat == 3


@pytest.mark.parametrize(("stack", "most"), [(100, 1000), (3000, 3005)])
def test_a_late_guest_brings_at_most_a_buy_in_or_the_biggest_stack(stack, most):
    night = table(stack, stack).walk()
    with refused("stack_needs_host", f"{most:,}", status=403):
        night.sit(3, most + 1, by=guest(3))
    assert night.sit(3, most, by=guest(3)).sit(4, 9000).stacks[2:] == [most, 9000]


def test_the_host_sees_a_fold_ahead_unless_a_rival_asked_on_their_own_phone():
    night = table(100).sit(2, 100, by=guest(2)).sit(3, 100, by=guest(3)).sit(4, 100).sit(5, 100)
    assert night.play("deal, fold").view.turn.can_fold_ahead == [1, 2, 5]
    night.do("fold_ahead", seat=1, hand=1).do("fold_ahead", guest(2), seat=2, hand=1)
    assert night.own(HOST).seats_folding_ahead == [1]
    night.do("fold_ahead", seat=2, hand=1)
    assert [night.own(each).seats_folding_ahead for each in (HOST, guest(3))] == [[1, 2], []]
    assert night.do("fold_ahead", seat=1, hand=1, fold=False).own(HOST).seats_folding_ahead == [2]


def test_only_the_host_moves_players_once_a_tournament_has_started():
    night = tournament(2).sit(3, by=guest(3))
    assert night.own(guest(3)).may_move
    assert [night.walk().own(each).may_move for each in (HOST, guest(3))] == [True, False]
    with refused("host_only", status=403):
        night.do("change_seat", guest(3), seat=3, to=4)


def test_a_guest_cannot_use_up_the_nights_limit_on_buy_ins():
    with refused("host_only", "1,000", status=403):
        table().sit(1, 5 * 10**11, by=guest(1))


def test_an_add_on_cannot_save_a_player_who_is_all_in():
    night = tournament(2, add_on_until=2, add_on_chips=500, add_on_price=1000)
    night.play("deal, shove, call")
    assert [seat.on_offer for seat in night.view.seats] == [None, None]
    assert night.play("award 1").seat(1).on_offer == "add_on"


@pytest.mark.parametrize(
    ("stacks", "prizes", "shares"),
    [
        ([9000, 500, 500], [6500, 3500, 0], [6500, 1750, 1750]),
        ([6000, 3900, 100], [4000, 4000, 2000], [4000, 3950, 2050]),
        ([2000, 1000], [700, 300], [567, 433]),
    ],
)
def test_a_deal_by_chips_pays_nobody_more_than_first_prize(stacks, prizes, shares):
    assert chip_deal(stacks, prizes) == shares


def test_newcomers_to_two_games_of_a_season_are_different_people():
    last_week = table(100, 100).walk()
    this_week = copy.copy(last_week).again()
    assert last_week.sit(3, 100).seat(3).player != this_week.sit(3, 100).seat(3).player
