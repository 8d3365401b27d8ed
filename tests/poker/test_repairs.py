"""Ordinary mistakes, and the way back from each."""

import msgspec
import pytest

from feltside.poker.records.chart import stack_chart
from feltside.poker.settings import HoldemSettings
from feltside.poker.views.settings_preview import preview_settings
from tests.poker.kitchen import LEVELS, MINUTE, guest, refused, table, tournament


def wrong_winner_and_the_loser_leaves(**settings):
    game = table(100, 100, 100, **settings).play("deal, fold, shove, call, award 1")
    return game.do("leave", seat=2)


def names(game):
    return [(seat.seat, seat.name, seat.stack) for seat in game.view.seats]


def test_undo_reaches_past_a_departure_and_they_leave_again_with_the_right_chips():
    game = wrong_winner_and_the_loser_leaves().play("undo")
    assert (game.view.phase, game.seat(2).note) == ("showdown", "All-in · Leaving")
    assert game.play("award 2").said[-1] == "Bo leaves with 200 chips."
    assert (game.stacks, game.results) == ([0, 100], [-200, 200, 0])


def test_a_wrong_winner_who_has_cashed_out_gives_the_chips_back():
    game = table(100, 100).play("deal, shove, call, award 1").do("leave", seat=1).play("undo")
    assert game.said[1] == "Ann is back, and the cash-out of 200 is taken back."
    assert game.play("award 2").results == [-200, 200]


def left_and_came_back():
    """Ann is paid 200 by mistake, cashes out, and sits down again with 50."""
    game = table(100, 100, 100).play("deal, fold, shove, call, award 1")
    return game.do("leave", seat=1).sit(1, 50, player=1)


@pytest.mark.parametrize(
    ("then", "cashed_out", "results"),
    [
        ("award 2", 0, [-200, 200, 0]),
        ("award 1", 200, [200, -200, 0]),
        ("award 1, undo, award 1=2", 100, [0, 0, 0]),
        ("void", 100, [0, 0, 0]),
        ("undo, undo, undo, undo", 100, [0, 0, 0]),
    ],
)
def test_someone_who_came_back_cashes_out_again_and_keeps_the_new_stack(then, cashed_out, results):
    game = left_and_came_back().play("undo")
    assert game.seat(1).note == "All-in · 50 next hand"
    game.play(then)
    assert (game.seat(1).stack, game.results) == (50, results)
    assert game.state.night.players[1].account.cashed == cashed_out
    assert game.said[-1] == "Ann takes seat 1 with 50 chips."


def test_they_also_keep_a_rebuy_made_in_the_reopened_hand():
    game = left_and_came_back().play("undo").do("rebuy", seat=1, chips=30).play("award 1")
    assert (game.stacks, game.results) == ([80, 0, 100], [200, -200, 0])


def test_whoever_took_the_empty_seat_gets_it_back_after_the_hand():
    game = wrong_winner_and_the_loser_leaves().sit(2, 50, name="Zed").play("undo")
    assert names(game)[1:] == [(2, "Bo", 0), (3, "Cy", 100), (4, "Zed", 50)]
    assert names(game.play("award 2")) == [(1, "Ann", 0), (2, "Zed", 50), (3, "Cy", 100)]


def test_at_a_full_table_they_wait_for_it_and_cannot_buy_in_twice():
    game = wrong_winner_and_the_loser_leaves(seats=3).sit(2, 50, by=guest(9), name="Zed")
    assert [seat.name for seat in game.play("undo").view.seats] == ["Ann", "Bo", "Cy"]
    assert game.own(guest(9)).why_not_sit == "You get the next seat that is free."
    assert len(game.view.ledger) == 4
    game.do("sit_in", seat=2).play("award 2")
    assert names(game.do("leave", seat=1)) == [(1, "Zed", 50), (2, "Bo", 200), (3, "Cy", 100)]


def test_a_player_wrongly_knocked_out_who_has_left_is_back_in_the_tournament():
    game = tournament(3).play("deal, fold, shove, call, award 1").do("leave", seat=2)
    game.play("undo, award 2")
    assert (game.stacks, game.seat(2).note) == ([0, 2000, 1000], "Absent")


def test_a_cash_out_can_be_corrected_against_a_stack_or_another_cash_out():
    game = wrong_winner_and_the_loser_leaves().walk(2)
    game.do("correct_cash_out", player=2, chips=200, other=1)
    assert game.said == ["Correction: Bo left with 200 chips, not 0. The difference is Ann’s."]
    assert game.results == [-200, 200, 0]
    game.do("leave", seat=3).do("correct_cash_out", player=3, chips=130, other=2)
    assert [line.chips for line in game.view.ledger] == [0, 170, 130]
    with refused("not_enough_chips", "170"):
        game.do("correct_cash_out", player=3, chips=301, other=2)
    with refused("not_away"):
        game.do("correct_cash_out", player=1, chips=5, other=2)
    with refused("host_only"):
        game.do("correct_cash_out", guest(1), player=3, chips=100, other=2)


def test_a_void_uses_up_none_of_undos_reach():
    game = table(100, 100).play("deal, call, check, shove, call, award 1").do("rebuy", seat=2)
    game.play("deal, void, deal, void, deal, undo, undo, undo, undo, undo")
    assert game.view.undo == "the payout of hand 1"


@pytest.mark.parametrize("script", ["shove, call, award 2", "raise 90, fold"])
def test_an_undo_that_a_correction_blocks_is_not_offered(script):
    game = table(100, 100).play(f"deal, {script}").do("transfer_chips", seat=2, to=1, chips=50)
    assert game.view.undo is None
    with refused("corrected_since", "Bo") as refusal:
        game.play("undo")
    assert game.view.why_not_undo == str(refusal.value)


def edited(game, **terms):
    settings = msgspec.to_builtins(game.state.settings)
    return settings | {"tournament": settings["tournament"] | terms}


def clock(game):
    return game.view.tournament.clock


BREAK = LEVELS[2]


@pytest.mark.parametrize(
    ("levels", "row"),
    [
        ([*LEVELS[:2], *LEVELS[3:]], 2),
        ([LEVELS[0], BREAK, LEVELS[1], BREAK, LEVELS[3], BREAK, LEVELS[4]], 4),
        (LEVELS[1:], 2),
        ([LEVELS[0], *LEVELS], 4),
    ],
)
def test_editing_earlier_rows_keeps_the_blinds_the_time_and_what_has_closed(levels, row):
    game = tournament(3, re_entry_until=2).play("deal, fold, shove, call, award 1").wait(29)
    settings = edited(game, levels=levels)
    preview = preview_settings(game.state, msgspec.convert(settings, HoldemSettings), game.now)
    game.do("change_settings", settings=settings)
    assert (preview.row, clock(game).index, game.view.stakes.big_blind) == (row, row, 50)
    assert (clock(game).ends_at, game.seat(2).on_offer) == (game.now + 6 * MINUTE, None)


def test_new_blinds_for_the_present_level_keep_its_number():
    game = tournament(2).walk().wait(12)
    game.do(
        "change_settings",
        settings=edited(game, levels=[LEVELS[0], LEVELS[0], BREAK, LEVELS[1], LEVELS[4]]),
    )
    assert (clock(game).label, game.view.stakes.big_blind) == ("Level 2", 10)


def test_removing_the_break_that_is_running_begins_the_next_level():
    game = tournament(2).walk().wait(22)
    game.do("change_settings", settings=edited(game, levels=[*LEVELS[:2], *LEVELS[3:]]))
    assert (clock(game).label, clock(game).ends_at) == ("Level 3", game.now + 10 * MINUTE)


def test_a_no_show_is_taken_out_of_the_pool_and_the_places_and_can_be_put_back():
    game = tournament(4).do("sit_out", seat=1).play("deal, shove, call, fold, award 3")
    assert [(each.player, each.place) for each in game.view.tournament.places] == [(4, 4)]
    view = game.do("cancel_entry", player=1).view
    assert [(each.player, each.place) for each in view.tournament.places] == [(4, 3)]
    assert (view.tournament.pool, view.tournament.entries, len(view.ledger)) == (6000, 3, 3)
    assert (sum(game.results), view.away[0].entry_cancelled) == (0, True)
    game.wait(60).sit(1, player=1)
    assert (game.seat(1).stack, game.view.tournament.pool) == (995, 8000)


def test_an_entry_stays_cancelled_through_an_undo_and_a_winner_cannot_be_cancelled():
    game = tournament(3).walk().do("cancel_entry", player=1).play("undo, fold")
    assert (game.view.tournament.pool, [seat.name for seat in game.view.seats]) == (
        4000,
        ["Bo", "Cy"],
    )
    with refused("has_won_chips"):
        game.do("cancel_entry", player=2)


def test_a_late_entry_by_mistake_can_simply_leave_before_being_dealt_in():
    game = tournament(2, late_entry_until=1).walk().sit(3).do("leave", seat=3)
    assert (game.view.tournament.pool, game.view.away) == (4000, [])


def test_an_absent_big_blind_does_not_win_when_the_rest_fold():
    game = tournament(3).do("sit_out", seat=2).play("deal")
    assert (game.seat(2).status, game.view.headline) == (
        "folded",
        "Deal two cards each. Cy to act.",
    )
    assert game.play("fold").stacks == [1010, 990, 1000]


def test_a_short_stack_wins_of_a_dead_blind_only_what_it_could_match():
    game = tournament(2).play("deal, void").do("transfer_chips", seat=2, to=1, chips=997)
    assert game.do("sit_out", seat=1).play("deal").stacks == [1994, 6]
    with refused("everyone_absent"):
        game.do("sit_out", seat=2).play("deal")


@pytest.mark.parametrize("ending", ["fold", "void"])
def test_a_break_after_this_hand_starts_when_the_hand_ends(ending):
    game = tournament(2).play("deal").wait(20).wait(7).play("pause_clock, resume_clock")
    assert (clock(game).label, clock(game).ends_at, clock(game).time_left) == (
        "Break",
        None,
        5 * MINUTE,
    )
    assert clock(game.play(ending)).ends_at == game.now + 5 * MINUTE


def test_a_paused_clock_counts_no_hands():
    game = tournament(2, level_unit="hands").walk(8).play("pause_clock").walk(5)
    assert (clock(game).index, clock(game).hands_left) == (0, 2)
    assert clock(game.play("undo, fold, resume_clock").walk()).hands_left == 1
    assert clock(game.walk()).index == 1


def test_undoing_the_first_deal_stops_the_clock():
    game = tournament(2).play("deal").wait(3).play("undo").wait(30)
    assert (clock(game).started, clock(game).index, clock(game).time_left) == (
        False,
        0,
        10 * MINUTE,
    )


def test_a_re_entry_counts_from_the_asking():
    game = tournament(3, re_entry_until=1).play("deal, fold, shove, call, award 1")
    game.do("request_chips", seat=2, kind="re_entry").wait(11)
    assert game.do("answer_request", seat=2, approve=True).seat(2).stack == 1000


@pytest.mark.parametrize(
    ("change", "paid"),
    [
        ({"buy_in_chips": 2000}, [(2000, 1000), (5800, 2900)]),
        ({"buy_in_price": 1000}, [(2000, 1000), (5800, 2900)]),
        ({"currency": "EUR"}, [(2000, 2000), (5800, 5800)]),
        ({"buy_in_chips": 2000, "buy_in_price": 4000}, []),
        ({"big_blind": 20}, []),
    ],
)
def test_a_change_that_reprices_what_was_paid_shows_its_effect(change, paid):
    state = table(1000, 2900).walk().state
    preview = preview_settings(state, msgspec.structs.replace(state.settings, **change), 0)
    assert [(line.paid_in, line.new_paid_in) for line in preview.repriced] == paid


def test_the_chart_ends_at_the_real_stacks():
    game = table(100, 100).walk().do("transfer_chips", seat=1, to=2, chips=30)
    chart = stack_chart(game.state, [end for _, end in game.finished_hands()])
    assert [(line.stacks, line.results) for line in chart.lines] == [
        ([100, 75], [0, -25]),
        ([100, 125], [0, 25]),
    ]


def test_a_walk_with_a_dead_small_blind_says_that_the_blind_comes_back():
    game = table(100, 100, 100, 100).walk().do("leave", seat=2).walk()
    assert game.view.headline.startswith("Everyone folds, and Cy’s blind comes back.")
    assert "wins" not in " ".join(game.said)


def test_passers_by_use_up_no_places_and_leave_no_lines():
    game = table(100, 100).walk()
    for number in range(50):
        game.sit(3, by=guest(number)).do("leave", guest(number), seat=3)
    assert (len(game.view.ledger), game.view.away, len(game.state.night.players)) == (2, [], 2)
