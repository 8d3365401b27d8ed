"""Passers-by, and two players who are one person."""

from random import Random

import pytest

from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.table import commands
from feltside.game import HOUSE, Actor, Merge, Unmerge
from feltside.refusal import Refusal
from tests.blackjack.table import ANN, BEN, CAT, TableTalk, refused


def ann_wins_and_ben_loses():
    table = TableTalk("T T 9 T 7 9").sit(1).sit(2, by=BEN).deal().deal(by=BEN)
    return table.play("stand").play("stand", by=BEN)


def standings(table):
    return [(p.name, p.bankroll // 100, p.bought_in // 100) for p in table.view.players]


def test_passers_by_use_no_places_and_leave_no_lines():
    table = ann_wins_and_ben_loses()
    for number in range(10, 60):
        visitor = Actor(number, f"Visitor {number}", False)
        table.sit(3, by=visitor).do(commands.Leave(), visitor)
    assert standings(table) == [("Ann", 110, 100), ("Ben", 90, 100)]


def test_a_merge_adds_up_both_and_can_be_taken_back():
    table = ann_wins_and_ben_loses()
    before = table.view.players, table.view.boxes
    table.do(Merge(2, 1, BEN.id), HOUSE)
    assert standings(table) == [("Ann", 200, 200)]
    me = table.own(BEN).me
    assert (me.seats, me.tally.won, me.tally.lost, table.own(ANN).me) == ((1,), 1, 1, None)
    table.do(Unmerge(2, BEN.id, ANN.id), HOUSE)
    assert (table.view.players, table.view.boxes) == before


@pytest.mark.parametrize(("player", "into", "name"), [(3, 2, "Ben"), (2, 3, "Cat")])
def test_starting_cash_that_was_never_played_is_not_added(player, into, name):
    table = ann_wins_and_ben_loses().sit(3, by=CAT)
    before = standings(table)
    assert standings(table.do(Merge(player, into, CAT.id), HOUSE))[1:] == [(name, 90, 100)]
    assert standings(table.do(Unmerge(player, None, CAT.id), HOUSE)) == before


def test_parting_frees_the_seat_of_whoever_is_left_without_a_device():
    table = ann_wins_and_ben_loses().do(Merge(2, 1, BEN.id), HOUSE)
    table.do(Unmerge(2, BEN.id, None), HOUSE)
    assert [(box.seat, box.player) for box in table.view.boxes] == [(2, 2)]


def test_a_merge_waits_for_bets_in_play():
    table = TableTalk("T T 9 T 7 9").sit(1).sit(2, by=BEN).deal().deal(by=BEN)
    with refused("bet_in_play"):
        table.do(Merge(2, 1, ANN.id), HOUSE)


@pytest.mark.parametrize("seed", range(10))
def test_merges_in_any_order_conserve_every_dollar(seed):
    dice, table, house, merges = Random(seed), TableTalk(cash=40, seed=seed), 0, 0
    people = {each.id: each for each in (ANN, BEN, CAT)}
    for _ in range(400):
        who, known = dice.choice([ANN, BEN, CAT]), BLACKJACK.identities(table.state)
        undoable, turn, roll = BLACKJACK.merges(table.state), table.view.turn, dice.random()
        try:
            if roll < 0.05 and len(known) > 1:
                one, other = dice.sample(known, 2)
                table.do(Merge(one.player, other.player, other.member or one.member), HOUSE)
                merges += 1
            elif roll < 0.1 and undoable:
                merged = dice.choice(undoable)
                table.do(
                    Unmerge(merged.player, None, table.state.player(merged.into).member), HOUSE
                )
            elif turn:
                action = "stand" if "stand" in turn.actions else "decline_insurance"
                table.play(action, by=people[table.state.player(turn.player).member])
            else:
                sit, deal = commands.Sit(dice.randint(1, 7)), commands.Deal()
                table.do(dice.choice([sit, deal, deal, commands.BuyIn(), commands.Leave()]), who)
        except Refusal:
            continue
        house -= sum(e.net for e in table.events if type(e).__name__ == "PlayerPaid")
        players, round_ = table.view.players, table.state.live_round
        on_felt = sum(spot.staked for spot in round_.spots) if round_ else 0
        assert sum(p.bankroll - p.bought_in for p in players) + on_felt + house == 0
        assert all(p.bankroll >= 0 for p in players)
        assert all(table.state.player(box.player).member for box in table.view.boxes)
    assert min(merges, table.state.rounds) > 2
