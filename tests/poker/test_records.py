import msgspec

from feltside.poker.records.chart import MOST_CHART_POINTS, chart_hands, stack_chart
from feltside.poker.records.history import replay
from feltside.poker.records.results import results_so_far
from feltside.poker.records.season import season_of
from tests.poker.kitchen import guest, table


def chart(game):
    return stack_chart(game.state, [end for _, end in game.finished_hands()])


def test_history_leaves_out_what_was_undone_or_voided():
    game = table(100, 100).play("deal, shove, call, award 1, undo, undo, fold")
    game.play("deal, call, void, deal, fold")
    assert [(hand.hand, hand.outcome) for hand, _ in game.finished_hands()] == [
        (1, "Bo wins 20."),
        (2, "Bo wins 10."),
    ]


def test_a_hand_can_be_stepped_through():
    game = table(100, 60).play("deal, call, undo, shove, call, award 1")
    game.do("rebuy", seat=2).play("deal, undo, undo, award 2")
    ((hand, end),) = game.finished_hands()
    steps = replay(game.entries(end.first_version, hand.version)).steps
    assert [(step.text, step.pot, [seat.stack for seat in step.seats]) for step in steps] == [
        ("Hand 1 begins, at 5/10.", 0, [100, 60]),
        ("Bo posts the small blind, 5.", 5, [100, 55]),
        ("Ann posts the big blind, 10.", 15, [90, 55]),
        ("Bo raises to 60 and is all-in.", 70, [90, 0]),
        ("Ann calls 50.", 120, [40, 0]),
        ("Showdown for 120. Show the cards and deal the whole board.", 120, [40, 0]),
        ("Bo wins the pot, 120.", 0, [40, 120]),
    ]


def test_the_chart_follows_arrivals_rebuys_and_departures():
    game = table(100, 100).walk().sit(3, 50).do("rebuy", seat=2, chips=100).walk()
    found = chart(game.do("leave", seat=1).walk())
    assert found.hands == [0, 1, 2, 3]
    assert [line.stacks for line in found.lines] == [
        [100, 105, 100, None],
        [100, 95, 200, 195],
        [None, 50, 50, 55],
    ]
    assert found.lines[1].results == [0, -5, 0, -5]


def test_a_very_long_night_is_thinned_but_keeps_its_ends():
    hands = chart_hands(10_000)
    assert {1, 10_000} <= hands
    assert len(hands) <= MOST_CHART_POINTS + 2


def test_same_again_keeps_names_stakes_and_phones_with_fresh_stacks():
    game = table(100, 100, blinds=(1, 2)).sit(3, 100, by=guest(3)).walk()
    game.do("leave", seat=3).sit(3, 100, name="Zed").again()
    assert [(seat.name, seat.stack) for seat in game.view.seats] == [
        (name, 1000) for name in ("Ann", "Bo", "Zed", "Cy")
    ]
    assert (game.view.phase, game.view.stakes.big_blind) == ("not_started", 2)
    assert game.own(guest(3)).my_seat == 4


def test_a_season_follows_people_through_a_missed_week_and_a_new_name():
    game = table(1000, 1000, 1000)
    weeks = [game.play("deal, shove, call, fold, award 3, end_night").state]
    game.again().do("leave", seat=3)
    weeks.append(game.play("deal, shove, call, award 1, end_night").state)
    game.again().sit(5, name="Cyril", player=game.view.away[0].player)
    weeks += [game.walk().state, game.again().state]
    season = season_of(list(map(results_so_far, weeks)), game.state)
    assert [(s.rank, s.name, s.games, s.wins, s.results) for s in season.standings] == [
        (1, "Cyril", 2, 1, [2020, None, 0]),
        (2, "Ann", 3, 1, [-2000, 2000, -10]),
        (3, "Bo", 3, 0, [-20, -2000, 10]),
    ]
    assert season.standings[0].running == [2020, 2020, 2020]


def test_games_in_another_currency_are_not_added_up():
    game = table(100, 100).walk()
    weeks = [game.state]
    in_yen = msgspec.to_builtins(game.state.settings) | {"currency": "JPY"}
    weeks.append(game.again().do("change_settings", settings=in_yen).walk().state)
    season = season_of(list(map(results_so_far, weeks)), game.state)
    assert (len(season.games), season.left_out) == (1, 1)
