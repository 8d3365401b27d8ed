import pytest

from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.table import commands
from feltside.game import HOUSE, Actor, Dismiss, Outage, Reassign
from feltside.refusal import Forbidden
from tests.blackjack.table import ANN, BEN, CAT, TableTalk, deal, refused


def ann_and_ben(shoe="T K T 6 Q 8", **details):
    return TableTalk(shoe, **details).sit(1).sit(2, by=BEN)


def seconds_left(table):
    return (table.view.timer.ends_at - table.now) / 1000


def test_two_players_two_bankrolls():
    table = ann_and_ben().deal(by=BEN)
    assert table.view.round is None
    table.deal(by=ANN)
    with refused("not_your_turn", Forbidden, naming="Ann"):
        table.play("stand", by=BEN)
    table.play("stand")
    with refused("not_your_turn", Forbidden, naming="Ben"):
        table.play("hit")
    table.play("stand", by=BEN)
    assert (table.own(ANN).bankroll, table.own(BEN).bankroll) == (9000, 11_000)


def test_another_players_seat_is_not_yours():
    with refused("seat_taken", naming="Ann"):
        ann_and_ben().sit(1, by=BEN)
    with refused("not_your_seat", Forbidden, naming="Ben"):
        ann_and_ben().bet(20, seat=2, by=ANN)


def test_solo_play_has_no_timers():
    assert deal(player="T 6", dealer="T 8").view.timer is None


def test_the_round_starts_without_whoever_is_not_ready_in_15_seconds():
    table = ann_and_ben()
    assert table.view.timer is None
    assert seconds_left(table.deal(by=BEN)) == 15
    table.time_out()
    assert [spot.seat for spot in table.view.round.spots] == [2]
    assert table.bankroll == 100


def test_changing_a_bet_takes_back_ready():
    table = ann_and_ben().deal().bet(20, seat=1)
    assert (table.view.timer, table.view.players[0].ready) == (None, False)


def test_a_timed_out_hand_stands_and_the_next_player_gets_a_full_30_seconds():
    table = ann_and_ben().deal().deal(by=BEN).time_out()
    assert (table.hands[0], table.view.turn.seat, seconds_left(table)) == ("T 6", 2, 30)


def test_a_timed_out_player_declines_insurance():
    table = ann_and_ben("T K A 6 Q 8").deal().deal(by=BEN).time_out()
    assert (table.bankroll, table.view.phase, table.view.turn.seat) == (90, "insurance", 2)


def test_a_player_who_keeps_timing_out_sits_out_until_they_deal():
    table = ann_and_ben("T K T 6 Q 8  K 9 K 9").deal().deal(by=BEN)
    table.time_out().play("stand", by=BEN).deal(by=BEN).time_out()
    assert table.view.players[0].sitting_out
    table.play("stand", by=BEN).deal(by=ANN)
    assert not table.view.players[0].sitting_out


def test_what_time_ran_out_on_is_shown_until_the_player_is_back():
    def lapse(table):
        found = table.view.players[0].lapse
        return found and (found.missed, found.round)

    assert lapse(ann_and_ben().deal(by=BEN).time_out()) == ("bet", 1)
    assert lapse(ann_and_ben("T K A 6 Q 8").deal().deal(by=BEN).time_out()) == ("insurance", 1)
    table = ann_and_ben().deal().deal(by=BEN).time_out().play("stand", by=BEN)
    assert lapse(table) == ("turn", 1)
    assert lapse(table.deal()) is None


def test_a_timed_out_stand_is_not_held_against_the_player():
    table = ann_and_ben().deal().deal(by=BEN).time_out().play("stand", by=BEN)
    assert [(member, len(played.choices)) for member, played in table.records] == [(1, 0), (2, 1)]


def test_time_with_no_server_counts_against_nobody():
    table = ann_and_ben().deal().deal(by=BEN)
    began = table.now + 10_000
    table.now = began + 600_000
    assert seconds_left(table.do(Outage(began, 600_000), HOUSE)) == 20


def test_the_round_starts_when_the_last_one_awaited_leaves():
    assert ann_and_ben().deal().do(commands.Leave(), BEN).view.round is not None


def test_a_newcomer_waits_for_the_next_round():
    table = ann_and_ben().deal().deal(by=BEN).sit(3, by=CAT)
    assert (len(table.view.round.spots), table.own(CAT).bankroll) == (2, 10_000)


def test_one_player_buys_in_again_without_resetting_the_others():
    table = ann_and_ben(cash=10).deal().deal(by=BEN).play("stand").play("stand", by=BEN)
    with refused("others_at_table"):
        table.do(commands.StartOver())
    with refused("not_broke"):
        table.do(commands.BuyIn(), BEN)
    ann, ben = table.do(commands.BuyIn()).view.players
    assert (ann.bankroll, ann.bought_in, ann.buy_ins, ann.winnings) == (1000, 2000, 2, -1000)
    assert ben.bankroll == 2000


def test_a_removed_players_hand_stands_and_is_still_paid():
    table = ann_and_ben().deal().deal(by=BEN).play("stand").do(Dismiss(BEN.id), HOUSE)
    assert (table.view.turn, table.view.players[1].bankroll) == (None, 11_000)
    assert [box.seat for box in table.view.boxes] == [1]


def test_a_reclaimed_seat_keeps_its_hand_and_stake():
    table = ann_and_ben().deal().deal(by=BEN).play("stand").do(Reassign(2, CAT.id), HOUSE)
    assert table.play("stand", by=CAT).own(CAT).bankroll == 11_000


@pytest.mark.parametrize("command", [commands.RetireShoe(), commands.ChangeSettings(None)])
def test_only_the_host_changes_the_table(command):
    with refused("host_only", Forbidden):
        ann_and_ben().do(command, BEN)


def test_someone_sitting_out_is_not_kept_waiting_by_a_player_who_walks_away():
    table = ann_and_ben("T T 6 8").do(commands.SitOutRounds(), BEN).deal()
    assert table.time_out().own(BEN).why_not_deal is None


def test_starting_over_keeps_who_is_who():
    table = ann_and_ben().deal().deal(by=BEN).play("stand").play("stand", by=BEN)
    table.do(Dismiss(ANN.id), HOUSE).do(commands.StartOver(), BEN)
    assert [(each.player, each.name) for each in table.view.players] == [(1, "Ann"), (2, "Ben")]


def test_two_people_with_one_name_are_told_apart():
    other = Actor(3, "Ann", is_host=False)
    table = ann_and_ben().sit(5, by=other).do(commands.OrderDrink("draft"), other)
    table.do(commands.Leave(), other)
    labels = [each.label for each in BLACKJACK.identities(table.state)]
    assert labels == ["Ann (seat 1)", "Ben", "Ann (2nd)"]


def test_the_timer_names_who_is_awaited():
    table = ann_and_ben().sit(3, by=CAT).do(commands.SitOutRounds(), CAT).deal()
    assert table.view.timer.awaited == [2]


def test_the_view_gives_the_reasons_that_a_round_refuses_with():
    table = ann_and_ben().deal().deal(by=BEN).sit(3, by=CAT)
    for command, code, reason in [
        (commands.RetireShoe(), "round_in_play", table.view.why_not_retire_shoe),
        (commands.SitOutRounds(), "round_in_play", table.view.why_not_sit_out),
        (commands.CallWaitress(), "round_in_play", table.view.why_not_call_waitress),
        (commands.Leave(), "bet_in_play", table.own().me.why_not_leave),
    ]:
        with refused(code) as refusal:
            table.do(command)
        assert str(refusal.value) == reason
    assert table.own(CAT).me.why_not_leave is None
