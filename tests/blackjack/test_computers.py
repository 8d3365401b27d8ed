"""Computer players: their seats, their money and their strategy."""

import pytest
from msgspec.structs import replace

from feltside.blackjack.casino.casinos import CASINOS
from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.round.events import Acted, HandSettled
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.rules.plays import legal_plays
from feltside.blackjack.table import commands
from feltside.blackjack.table.computers.strategy import basic_action
from feltside.lab.exact.chart import basic_play
from tests.blackjack.table import ANN, BEN, TableTalk, refused


def with_computers(count, shoe="", **options):
    return TableTalk(shoe, settings={"computer_players": count}, **options).sit(4)


def seats(table):
    names = {each.player: each.name for each in table.view.players}
    return {box.seat: names[box.player] for box in table.view.boxes}


def test_they_play_in_seat_order_around_a_person_with_no_timer():
    table = with_computers(2, "6 T 8  6  5 9 8  T   9 T T 7").deal()
    assert table.hands == ["6 5 9", "T 9", "8 8"]
    assert (table.view.turn.seat, table.view.timer) == (4, None)
    table.play("stand")
    assert [e.action for e in table.events if isinstance(e, Acted)][:2] == ["stand", "split"]
    assert table.hands == ["6 5 9", "T 9", "8 T", "8 T"]
    assert [each.winnings for each in table.view.players] == [2000, 2000, 1000]


def test_they_are_marked_and_are_nobody_to_claim_and_on_no_record():
    table = with_computers(3).deal().stand_until_settled()
    assert [each.computer for each in table.view.players] == [True, True, True, False]
    assert [each.name for each in BLACKJACK.identities(table.state)] == ["Ann"]
    [(member, played)] = table.records
    assert (member, played.bet, len(played.hands)) == (ANN.id, 1000, 1)


def test_they_give_way_to_people_and_come_back():
    table = with_computers(6).sit(2, by=BEN)
    assert seats(table) == {1: "Cy", 2: "Ben", 3: "Ed", 4: "Ann", 5: "Flo", 6: "Bo", 7: "Di"}
    assert seats(table.do(commands.Leave(), BEN))[2] == "Ada"
    table.do(commands.ChangeSettings(replace(table.state.settings, computer_players=0)))
    assert (seats(table), len(table.view.players)) == ({4: "Ann"}, 1)


def test_cards_go_by_while_you_sit_out_but_not_past_someone_who_is_playing():
    table = with_computers(2).do(commands.SitOutRounds()).do(commands.WatchRound())
    assert [spot.seat for spot in table.view.round.spots] == [2, 6]
    assert (table.view.round.settled, table.bankroll, table.records) == (True, 100, [])
    table.sit(5, by=BEN)
    with refused("others_playing"):
        table.do(commands.WatchRound())
    with refused("no_computer_players"):
        with_computers(0).do(commands.WatchRound())


@pytest.mark.parametrize("seed", range(3))
def test_their_money_is_conserved_through_buying_in_again(seed):
    table, house = with_computers(6, seed=seed, surrender=True), 0
    for minimum in (1000, 10_000):
        terms = replace(table.state.settings, min_bet=minimum, starting_cash=10_000)
        table.do(commands.ChangeSettings(terms))
        for _ in range(60):
            table.do(commands.WatchRound())
            house -= sum(e.net for e in table.events if isinstance(e, HandSettled))
            players = table.view.players
            assert house + sum(p.bankroll for p in players) == sum(p.bought_in for p in players)
    assert all(each.buy_ins > 1 for each in table.state.computers)


def departures(rules):
    """The two-card hands that they play otherwise than the lab's exact chart."""
    ranks = "A23456789T"
    hands = [(low, high) for at, low in enumerate(ranks) for high in ranks[at:]]
    return {
        f"{''.join(hand)} v {up}"
        for hand in hands
        for up in ranks
        if basic_action(rules, hand, up, offered := legal_plays(rules, hand))
        != basic_play(rules, hand, up, offered)
    }


@pytest.mark.slow
def test_their_strategy_is_the_exact_chart():
    others = (Rules(dealer_hits_soft_17=True, surrender=True), Rules(double_after_split=False))
    for rules in (*(casino.rules for casino in CASINOS.values()), *others):
        assert departures(rules) == set(), rules
