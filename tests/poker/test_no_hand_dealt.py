"""The bank and the tournament do not need a hand."""

from feltside.poker.night.bank import Account, Order
from feltside.poker.night.ledger import cash_ledger
from feltside.poker.night.state import Player
from feltside.poker.tournament import clock, prizes
from feltside.poker.tournament.clock import Clock, Moment
from feltside.poker.tournament.standings import Entrant, Standings
from tests.poker.kitchen import MINUTE, refused, table, tournament


def test_the_bank_settles_chips_that_were_counted_by_hand():
    ann = Player(1, "Ann", account=Account().buy_in(1000).buy(Order("rebuy", 500)))
    bo = Player(2, "Bo", account=Account().buy_in(1000).cash_out(1750))
    lines = cash_ledger(((ann, 750), (bo, 0)), price=2000, per_chips=1000)
    assert [(line.paid_in, line.result) for line in lines] == [(3000, -1500), (2000, 1500)]


def test_a_tournament_is_placed_and_paid_from_the_order_of_its_knock_outs():
    field = [Entrant(1, 0, (2, 0)), Entrant(2, 3000), Entrant(3, 0, (1, 0))]
    standings = Standings(field, prizes.prize_ladder(6000, (70, 30), 3))
    assert standings.places() == {2: 1, 1: 2, 3: 3}
    assert standings.winnings() == {2: 4200, 1: 1800, 3: 0}


def test_the_clock_runs_by_itself():
    terms = tournament(0).state.settings.tournament
    later = clock.catch_up(terms, clock.start(terms, Clock(), Moment(0)), Moment(26 * MINUTE))
    assert (str(clock.stakes(terms, later)), later.ends_at) == (
        "25/50, big-blind ante 50",
        35 * MINUTE,
    )


def test_leaving_after_a_rebuy_keeps_the_line_and_the_night_can_end():
    game = table(100, 100).do("rebuy", seat=2, chips=50)
    assert [seat.on_leaving for seat in game.view.seats] == ["buy_in_cancelled", "cash_out"]
    view = game.do("leave", seat=2).play("end_night").view
    assert (view.ended, [line.bought for line in view.ledger]) == (True, [100, 150])
    assert game.play("reopen_night").view.phase == "not_started"


def test_a_tournament_can_end_in_a_deal_before_a_hand_and_an_empty_night_cannot_end():
    assert tournament(3).do("agree_deal", method="icm").results == [0, 0, 0]
    with refused("no_buy_ins"):
        table().play("end_night")


def test_new_usual_prizes_do_not_rewrite_a_finished_tournament(monkeypatch):
    game = tournament(3).walk().play("deal, shove, shove, call, award 2, end_night")
    monkeypatch.setattr(prizes, "USUAL_PRIZES", (prizes.UsualPrizes(2, (60, 40)),))
    assert game.results == [-2000, 4000, -2000]
    assert game.play("reopen_night").results == [-2000, 1600, 400]
