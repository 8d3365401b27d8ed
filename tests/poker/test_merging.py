"""Two players who are one person."""

from feltside.game import Merge, Recall, Unmerge
from feltside.poker.game import POKER
from feltside.poker.records.chart import stack_chart
from feltside.poker.records.results import results_so_far
from feltside.poker.records.season import season_of
from tests.poker.kitchen import refused, table, tournament


def merge(game, player, into):
    return game.apply(Merge(player, into, None))


def unmerge(game):
    return game.apply(Unmerge(POKER.merges(game.state)[-1].player, None, None))


def lines(game):
    return {line.name: (line.bought, line.chips) for line in game.view.ledger}


def totals(game, nights):
    return {row.name: row.results for row in season_of(nights, game.state).standings}


def next_week(game, nights):
    nights.append(results_so_far(game.play("end_night").state))
    return game.wait(7 * 24 * 60).again()


def test_two_stacks_and_two_lines_become_one_and_can_be_parted():
    game = table(100, 100, 100).walk()
    before = lines(game)
    assert before == {"Ann": (100, 95), "Bo": (100, 105), "Cy": (100, 100)}
    assert lines(merge(game, 2, into=3)) == {"Ann": (100, 95), "Cy": (200, 205)}
    assert game.stacks == [95, 205]
    ends = [end for _, end in game.finished_hands()]
    assert stack_chart(game.state, ends).lines[1].stacks == [200, 205]
    assert (lines(unmerge(game)), game.stacks) == (before, [95, 105, 100])


def test_a_second_buy_in_that_was_never_played_is_cancelled_even_in_a_hand():
    game = table(100, 100).play("deal").sit(3, 100, name="bo")
    assert lines(merge(game, 3, into=2)) == {"Ann": (100, 100), "Bo": (100, 100)}
    assert game.play("undo").view.phase == "not_started"
    assert lines(unmerge(game))["bo"] == (100, 100)


def test_someone_who_left_and_was_typed_in_again_keeps_the_new_seat():
    game = table(100, 100, 100).walk().do("leave", seat=2).sit(5, 60, name="Beau").play("deal")
    merge(game, game.seat(5).player, into=2)
    assert (game.seat(5).name, lines(game)["Bo"], game.view.away) == ("Bo", (160, 165), [])
    assert [each.name for each in POKER.merges(game.state)] == ["Beau"]
    assert (lines(unmerge(game))["Bo"], game.seat(5).name) == ((100, 105), "Beau")


def test_two_who_are_both_in_the_hand_wait_for_its_end():
    with refused("hand_in_play"):
        merge(table(100, 100, 100).play("deal"), 2, into=3)


def test_undo_stops_at_a_merge_of_someone_who_was_dealt_in():
    with refused("past_a_merge"):
        merge(table(100, 100, 100).walk(), 2, into=3).play("undo")


def test_parting_gives_back_only_the_chips_that_are_left():
    game = merge(table(150, 100, 100).walk(), 2, into=3)
    game.do("transfer_chips", seat=3, to=1, chips=165)
    assert lines(unmerge(game)) == {"Ann": (150, 310), "Bo": (100, 40), "Cy": (100, 0)}


def test_parting_after_a_cash_out_shares_the_cash_out():
    game = merge(table(100, 100, 100).walk(), 2, into=3).do("leave", seat=3)
    assert lines(unmerge(game)) == {"Ann": (100, 95), "Bo": (100, 105), "Cy": (100, 100)}
    assert game.stacks == [95]


def test_two_entries_keep_the_pool_and_take_one_place():
    game = merge(tournament(3).walk(), 2, into=3)
    assert (game.view.tournament.pool, game.view.tournament.players_left) == (6000, 2)
    game.do("agree_deal", method="chips")
    with refused("night_ended"):
        unmerge(game)


def test_a_merge_joins_season_lines_until_it_is_taken_back_in_a_later_week():
    nights, game = [], table(100, 100, 100, buy_in_price=100, buy_in_chips=100).walk()
    next_week(game, nights).do("leave", seat=2).sit(2, name="Beau").walk()
    next_week(game, nights)
    apart = totals(game, nights)
    assert (apart["Bo"], apart["Beau"]) == ([5, None], [None, 5])
    merge(game, game.seat(2).player, into=2)
    assert totals(game, nights) == {"Bo": [5, 5], "Cy": [0, 0], "Ann": [-5, -5]}
    next_week(game.walk(), nights)
    assert totals(game, nights)["Bo"] == [5, 5, 5]
    assert totals(unmerge(game), nights)["Bo"] == [5, None, None]


def test_anyone_in_the_seasons_results_can_be_recalled_and_seated():
    nights, game = [], table(100, 100, 100).walk()
    for week in range(9):
        next_week(game, nights)
        for seat in (1, 2, 3):
            game.do("leave", seat=seat).sit(seat, name=f"Guest {week}.{seat}")
        game.walk()
    next_week(game, nights)
    bo = next(each for each in POKER.absentees(game.state, nights) if each.name == "Bo")
    game.apply(Recall(bo.player, bo.name)).sit(4, name="Bo", player=bo.player).walk()
    assert "Bo" not in [each.name for each in POKER.absentees(game.state, nights)]
    next_week(game, nights)
    assert sum(result is not None for result in totals(game, nights)["Bo"]) == 2
