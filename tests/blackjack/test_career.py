"""A career at its table: how one begins, the tables that open, the waitress, and going broke."""

from random import Random

import pytest
from msgspec.structs import replace

from feltside.blackjack.casino.career import LADDER
from feltside.blackjack.casino.casinos import CASINOS
from feltside.blackjack.round.events import HandSettled, InsuranceSettled
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.table import commands
from feltside.blackjack.table.career.commands import (
    Arrive,
    BeginCareer,
    EndCareer,
    MoveTable,
    TableOpened,
)
from feltside.game import HOUSE, Dismiss, Reassign
from feltside.money import dollars
from feltside.refusal import Refusal
from tests.blackjack.table import ANN, BEN, TableTalk, cards, refused

WIN, LOSS = "T T T 9", "T T 8 9"
HOURS = 3_600_000


def begin(table):
    return table.do(BeginCareer(ANN.id), HOUSE)


def career(seed=0):
    return begin(TableTalk(seed=seed).sit(4))


def play(table, ranks, bet):
    """No command can stack a career's shoe, so this reaches into it."""
    shoe = replace(table.state.shoe, stack=cards(ranks), order="", dealt=0).shuffle(())
    table.state = replace(table.state, shoe=replace(shoe, stack=()))
    return table.bet(bet).deal().play("stand")


def change(table, **settings):
    return table.do(commands.ChangeSettings(replace(table.state.settings, **settings)))


def move(table, minimum, casino="golden_nugget"):
    return table.do(MoveTable(casino, dollars(minimum)))


def limits(table):
    return table.view.settings.min_bet // 100, table.view.settings.max_bet // 100


def visit(table):
    return table.own().me.service.visit


def test_a_new_career_has_100_dollars_at_the_five_dollar_table():
    table = career()
    assert (table.bankroll, limits(table), table.own().me.total_bet) == (100, (5, 100), 500)
    assert [each.min_bet for each in table.own().career.tables if each.open] == [500, 1000]


def test_a_first_table_becomes_a_career_as_it_stands():
    table = change(TableTalk().sit(4), casino="palms", rules=None, pace="fast", computer_players=0)
    begin(play(table, LOSS, 30))
    mine = table.own().career
    assert (mine.bankroll, mine.winnings, mine.rounds, mine.casino) == (7000, -3000, 1, "palms")
    assert limits(table) == (10, 500)


@pytest.mark.parametrize(
    "unusual",
    [
        {"starting_cash": dollars(1000)},
        {"max_bet": dollars(5000)},
        {"rules": Rules(decks=1)},
        {"stacked_cards": ("AS", "2S", "KS")},
    ],
)
def test_a_table_that_was_ever_on_other_terms_cannot_until_it_starts_over(unusual):
    table = TableTalk().sit(4)
    usual = table.state.settings
    change(table, **unusual).deal().stand_until_settled().do(commands.ChangeSettings(usual))
    with refused("unusual_terms"):
        begin(table.do(commands.RetireShoe()) if table.state.shoe.dealt else table)
    assert begin(table.do(commands.StartOver())).bankroll == 100


def test_nor_can_a_shared_table_or_one_in_mid_hand():
    with refused("others_at_table"):
        begin(TableTalk().sit(4).sit(5, by=BEN))
    with refused("round_in_play"):
        begin(TableTalk(seed=1).sit(4).deal())


def test_higher_tables_open_as_it_grows_and_stay_open():
    table = career()
    with refused("table_not_open", naming="$300"):
        move(table, 25)
    play(play(table, WIN, 100), WIN, 100)
    assert TableOpened(2500) in table.events
    assert "bigger table" in visit(table).says
    play(move(table, 25, "salon"), "T T 8 9", 200)
    assert (table.bankroll, limits(table), table.view.settings.rules.hole_card) == (
        *(100, (25, 1000), False),
    )
    assert limits(move(move(table, 5), 25)) == (25, 1000)
    with refused("no_such_table"):
        move(table, 7)


def test_someone_short_of_a_minimum_moves_down_and_only_the_broke_are_staked():
    table = play(move(career(), 10), LOSS, 93)
    with refused("not_broke"):
        table.do(commands.BuyIn())
    play(move(table, 5), LOSS, 5)
    assert table.own().career.broke
    table.do(commands.BuyIn())
    mine = table.own().career
    assert (mine.bankroll, mine.comebacks, mine.winnings, mine.broke) == (10_200, 1, -9800, False)
    assert (limits(table), visit(table).kind) == ((5, 100), "news")


def test_the_waitress_knows_a_regular_and_their_drink_in_each_casino():
    table = play(career(), WIN, 5).do(commands.OrderDrink("root_beer")).do(commands.WaveOff())
    assert visit(table.do(Arrive())) is None
    table.now += 4 * HOURS
    assert visit(table.do(Arrive())).usual == "root_beer"
    assert not table.own().me.service.refills
    assert visit(move(table, 5, "palms")).says.startswith("Welcome to the Palms")
    play(table, WIN, 5).now += 4 * HOURS
    assert visit(table.do(Arrive())).says.startswith("Welcome back")
    assert visit(move(table, 5)).usual == "root_beer"
    assert visit(move(table.do(commands.SetService(False)), 5, "salon")) is None


def test_no_command_undoes_a_loss_or_bends_the_game():
    table = play(career(), LOSS, 60)
    for attempt, code in (
        (lambda: table.do(commands.StartOver()), "career_table"),
        (lambda: change(table, starting_cash=dollars(500)), "career_terms"),
        (lambda: change(table, stacked_cards=("AS",)), "career_terms"),
        (lambda: change(table, rules=Rules(decks=1)), "career_terms"),
        (lambda: table.sit(5, by=BEN), "career_table"),
        (lambda: table.do(MoveTable("palms", 500), BEN), "not_your_career"),
        (lambda: table.do(Dismiss(ANN.id), HOUSE), "career_table"),
        (lambda: table.do(Reassign(1, BEN.id), HOUSE), "career_table"),
    ):
        with refused(code):
            attempt()
    change(move(table, 10), pace="fast", computer_players=2).do(commands.Leave()).sit(4)
    assert (table.bankroll, move(table, 5, "palms").view.settings.pace) == (40, "fast")
    assert table.do(EndCareer(), HOUSE).bankroll == 40
    with refused("unusual_terms"):
        begin(table)


@pytest.mark.parametrize("seed", range(3))
def test_money_is_conserved_through_moves_and_comebacks(seed):
    table, dice, house = career(seed), Random(seed), 0
    for _ in range(600):
        turn = table.view.turn
        command = dice.choice(
            [
                MoveTable(dice.choice(list(CASINOS)), dice.choice(LADDER[:3]).min_bet),
                commands.Bet(4, dollars(dice.randint(5, 100))),
                commands.Bet(4, table.own().me.highest_bet),
                *[commands.Deal(), commands.BuyIn(), commands.OrderDrink("water"), Arrive()],
                *[each() for each in commands.TURN_COMMANDS if turn],
            ]
        )
        try:
            table.do(command)
        except Refusal:
            continue
        house -= sum(e.net for e in table.events if isinstance(e, HandSettled | InsuranceSettled))
        mine, round_ = table.own().career, table.state.live_round
        on_felt = sum(spot.staked for spot in round_.spots) if round_ else 0
        held = mine.bankroll + on_felt + table.view.players[0].tips
        assert held + house == dollars(100) * (1 + mine.comebacks)
        assert mine.best >= mine.bankroll
    assert mine.comebacks
