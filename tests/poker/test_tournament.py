from fractions import Fraction
from itertools import permutations

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feltside.game import Outage
from feltside.poker.game import POKER
from feltside.poker.records.deals import deal_options
from feltside.poker.records.settlement import settle
from feltside.poker.tournament.icm import icm_deal
from tests.poker.kitchen import LEVELS, MINUTE, refused, tournament


def clock(game):
    return game.view.tournament.clock


def places(game):
    return [(each.player, each.place) for each in game.view.tournament.places]


def prizes(game):
    return [line.paid_out for line in game.view.ledger]


def test_the_clock_starts_with_the_first_hand_and_a_level_applies_from_the_next():
    game = tournament(3).wait(30)
    assert (clock(game).time_left, POKER.due(game.state)) == (10 * MINUTE, None)
    assert clock(game.play("deal")).ends_at == game.now + 10 * MINUTE
    assert game.wait(10).said == ["Level 2: 10/20, from the next hand."]
    assert game.turn == (3, 10, 20, 1000)
    assert game.play("fold, fold, deal").view.pot == 30


def test_no_hand_starts_in_a_break_unless_the_host_skips_it():
    game = tournament(3).walk().wait(21)
    assert (clock(game).label, clock(game).ends_at) == ("Break", game.now + 4 * MINUTE)
    with refused("on_break"):
        game.play("deal")
    assert game.do("set_level", index=3).play("deal").view.pot == 125
    assert clock(game).label == "Level 3"


def test_the_last_level_never_ends():
    game = tournament(2).walk().wait(500)
    assert (clock(game).label, clock(game).next, POKER.due(game.state)) == ("Level 4", None, None)


def test_a_pause_keeps_the_time_left():
    game = tournament(2).walk().wait(4).play("pause_clock").wait(60)
    assert (clock(game).index, clock(game).time_left) == (0, 6 * MINUTE)
    assert clock(game.play("resume_clock")).ends_at == game.now + 6 * MINUTE


def test_after_an_outage_the_clock_is_paused_where_it_was():
    game = tournament(2).walk().wait(3)
    outage = Outage(began=game.now, length=90 * MINUTE)
    game.now += outage.length
    found = clock(game.apply(outage))
    assert (found.index, found.paused, found.time_left) == (0, True, 7 * MINUTE)


def test_editing_the_structure_keeps_the_time_already_played():
    game = tournament(2).walk().wait(4)
    longer = msgspec.to_builtins(game.state.settings)
    longer["tournament"]["levels"] = [LEVELS[0] | {"length": 30}, *LEVELS[1:]]
    assert clock(game.do("change_settings", settings=longer)).ends_at == game.now + 26 * MINUTE


def test_levels_by_hands_ignore_time_and_voids_and_survive_an_undo():
    game = tournament(2, level_unit="hands").walk(9).wait(99).play("deal, void")
    assert (clock(game).index, clock(game).hands_left) == (0, 1)
    assert clock(game.walk()).index == 1
    assert (clock(game.play("undo, fold")).index, clock(game).hands_left) == (1, 10)


def test_late_entry_is_open_through_the_break_after_its_last_level():
    game = tournament(2, late_entry_until=2).walk().wait(22).sit(3)
    assert game.view.tournament.pool == 6000
    with refused("late_entry_closed", "level 2"):
        game.wait(3).sit(4)


def test_everyone_enters_with_the_same_stack_and_nobody_rebuys():
    with refused("fixed_size", "1,000"):
        tournament(2).sit(3, 5000)
    with refused("rebuy_closed"):
        tournament(2).do("rebuy", seat=1, chips=100)


def test_re_entry_and_one_add_on_grow_the_pool():
    game = tournament(3, re_entry_until=1, add_on_until=1, add_on_chips=500, add_on_price=1000)
    with refused("still_in"):
        game.do("rebuy", seat=1, kind="re_entry")
    game.play("deal, shove, call, fold, award 3")
    assert (places(game), game.seat(1).on_offer) == ([(1, 3)], "re_entry")
    game.do("rebuy", seat=1, kind="re_entry").do("rebuy", seat=2, kind="add_on")
    assert (game.stacks, game.view.tournament.pool, places(game)) == ([1000, 1490, 2010], 9000, [])
    with refused("add_on_taken"):
        game.do("rebuy", seat=2, kind="add_on")
    assert game.wait(10).seat(3).on_offer is None


def test_a_player_who_goes_absent_in_a_hand_is_folded_in_turn():
    game = tournament(3).play("deal").do("sit_out", seat=1).play("call")
    assert game.said == ["Cy calls 10.", "Ann folds, being absent."]
    assert game.seat(1).stack == 995
    assert game.do("leave", seat=2).stacks == [995, 990, 1015]


def test_of_two_out_in_one_hand_the_larger_stack_places_higher():
    game = (
        tournament(3, prize_percentages=[70, 30]).walk().play("deal, shove, shove, call, award 2")
    )
    assert places(game) == [(2, 1), (3, 2), (1, 3)]
    assert (game.view.headline, prizes(game)) == ("Bo wins the tournament.", [0, 4200, 1800])
    assert "1st: Bo +$22 " in settle(game.play("end_night").state).text


def test_equal_stacks_share_their_places_and_prizes_to_the_cent():
    game = tournament(3, prize_percentages=[66.65, 33.35]).play("deal, shove, call, call, award 3")
    assert places(game) == [(3, 1), (1, 2), (2, 2)]
    assert prizes(game) == [1001, 1000, 3999]


def test_undo_works_across_a_bust_out_and_a_needless_re_entry_can_be_refunded():
    game = tournament(3, re_entry_until=1).play("deal, shove, call, fold, award 3")
    game.do("rebuy", seat=1, kind="re_entry").play("undo, award 1")
    assert (game.stacks, places(game)) == ([3010, 990, 0], [(3, 3)])
    game.do("refund_purchase", seat=1, kind="re_entry")
    assert (game.stacks, game.view.tournament.pool) == ([2010, 990, 0], 6000)


def test_with_fewer_players_than_prizes_the_pool_is_still_all_paid():
    assert tournament(2, prize_percentages=[50, 30, 20]).view.tournament.prizes == [2500, 1500]


def test_a_deal_ends_the_tournament_and_reopening_cancels_it():
    game = tournament(3, prize_percentages=[50, 30, 20]).play("deal, void")
    game.do("transfer_chips", seat=3, to=1, chips=500)
    with refused("no_winner_yet"):
        game.play("end_night")
    offers = [share.prizes for share in deal_options(game.state).shares]
    assert [offer["chips"] for offer in offers] == [2400, 2000, 1600]
    assert [offer["icm"] for offer in offers] == [2310, 2040, 1650]
    game.do("agree_deal", method="icm")
    assert (game.view.ended, game.results) == (True, [310, 40, -350])
    assert places(game) == [(1, 1), (2, 2), (3, 3)]
    assert places(game.play("reopen_night")) == []


@pytest.mark.parametrize(
    ("terms", "code", "naming"),
    [
        ({"prize_percentages": [60, 30]}, "prizes_do_not_add_up", "90%"),
        ({"prize_percentages": [30, 70]}, "prizes_out_of_order", ""),
        ({"prize_percentages": [66.666, 33.334]}, "bad_prize", ""),
        ({"levels": []}, "wrong_level_count", "1 to 60"),
        ({"levels": LEVELS[:3]}, "break_at_an_end", ""),
        (
            {"levels": [*LEVELS[:3], LEVELS[0] | {"small_blind": 11}]},
            "small_blind_above_big",
            "Level 3:",
        ),
        (
            {"levels": [*LEVELS[:2], LEVELS[2] | {"length": 0}, LEVELS[3]]},
            "amount_too_small",
            "break after level 2:",
        ),
        ({"add_on_until": 2}, "amount_too_small", ""),
    ],
)
def test_bad_terms_are_refused(terms, code, naming):
    with refused(code, naming):
        tournament(2, **terms)


def icm_over_every_finishing_order(stacks, ladder):
    equities = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = Fraction(1)
        for place, player in enumerate(order):
            chance *= Fraction(stacks[player], sum(stacks[each] for each in order[place:]))
        for player, prize in zip(order, ladder, strict=True):
            equities[player] += chance * prize
    return equities


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(1, 10**6), st.integers(0, 10**6)), min_size=2, max_size=6))
def test_icm_matches_brute_force_to_the_cent(players):
    stacks = [stack for stack, _ in players]
    ladder = sorted((prize for _, prize in players), reverse=True)
    deal = icm_deal(stacks, ladder)
    assert sum(deal) == sum(ladder)
    for paid, equity in zip(deal, icm_over_every_finishing_order(stacks, ladder), strict=True):
        assert abs(paid - equity) < 1


def test_before_the_start_only_a_new_stack_size_resets_the_entries():
    game = tournament(2, add_on_until=1, add_on_chips=500).do("rebuy", seat=1, kind="add_on")
    terms = msgspec.to_builtins(game.state.settings)
    assert game.do("change_settings", settings=terms | {"currency": "EUR"}).stacks == [1500, 1000]
    assert game.do("change_settings", settings=terms | {"buy_in_chips": 80}).stacks == [80, 80]
