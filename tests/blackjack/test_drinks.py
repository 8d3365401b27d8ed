from feltside.blackjack.casino.waitress_lines import waitress_says
from feltside.blackjack.table import commands
from feltside.blackjack.table.settings import BlackjackSettings
from tests.blackjack.table import TableTalk, refused

PUSHES = "T T 9 9 " * 12


def bar(cash=100):
    return TableTalk(PUSHES, cash, decks=8).sit(4)


def push(table, rounds):
    for _ in range(rounds):
        table.deal().play("stand")
    return table


def order(table, *drinks):
    for drink in drinks:
        table.do(commands.OrderDrink(drink))
    return table


def service(table):
    return table.own().me.service


def test_she_offers_a_refreshment_before_the_third_round():
    table = push(bar(), 1)
    assert service(table).visit is None
    assert service(push(table, 1)).visit.says == waitress_says("golden_nugget", "first_offer")
    assert service(table.deal()).visit is None


def test_at_another_casino_its_own_waitress_makes_the_offer():
    table = push(bar(), 2).do(commands.ChangeSettings(BlackjackSettings(casino="salon")))
    assert service(table).visit.says == waitress_says("salon", "first_offer")


def test_waved_off_she_asks_again_now_and_then():
    table = push(bar(), 2).do(commands.WaveOff())
    assert service(push(table, 8)).visit is None
    assert service(push(table, 1)).visit.kind == "offer"


def test_switched_off_she_never_comes():
    table = bar().do(commands.SetService(wanted=False))
    assert all(service(push(table, 1)).visit is None for _ in range(12))


def test_the_first_is_on_the_house_and_each_refill_takes_a_tip():
    table = order(bar(), "draft")
    assert table.bankroll == 100
    push(table, 6)
    ann = table.view.players[0]
    assert (table.bankroll, ann.tips, ann.winnings, service(table).served) == (98, 200, 0, 3)


def test_refills_stop_when_asked():
    table = push(order(bar(), "draft").do(commands.StopRefills()), 6)
    assert (table.bankroll, service(table).served) == (100, 1)


def test_a_tip_never_takes_the_bankroll_below_the_minimum_bet():
    assert order(bar(cash=11), "draft", "draft", "draft").bankroll == 10


def test_a_tip_never_touches_a_stake():
    assert order(bar(cash=50).bet(50), "draft", "draft").bankroll == 50
    with refused("round_in_play"):
        order(bar().deal(), "draft")


def test_alcohol_comes_on_by_stages():
    table = bar()
    assert [service(order(table, "draft")).tipsiness for _ in range(5)] == [1, 2, 3, 3, 4]


def test_water_coffee_and_time_wear_it_off():
    table = order(bar(), *["old_fashioned"] * 3)
    assert service(table).tipsiness == 4
    assert service(order(table, "water")).tipsiness == 3
    assert service(order(table, "coffee")).tipsiness == 1
    table.now += 10 * 60_000
    assert service(table.deal()).tipsiness == 0


def test_the_view_says_to_the_millisecond_when_each_stage_wears_off():
    moments = service(order(bar(), *["old_fashioned"] * 3)).sobers_at
    for moment, stage in zip(moments, (4, 3, 2, 1), strict=True):
        for now, expected in (moment - 1, stage), (moment, stage - 1):
            table = order(bar(), *["old_fashioned"] * 3)
            table.now = now
            assert service(table.deal()).tipsiness == expected


def test_a_round_is_recorded_as_sober_or_tipsy():
    table = push(order(push(bar(), 1), "old_fashioned"), 1)
    assert [played.tipsy for _, played in table.records] == [False, True]


def test_another_casinos_drink_is_not_on_the_menu():
    with refused("not_on_menu"):
        order(bar(), "lychee_martini")
