"""A cash night with real chips, and the money of any night."""

import msgspec
import pytest

from feltside.game import Merge, Unmerge
from feltside.poker.records.settlement import settle
from tests.poker.kitchen import Kitchen, guest, refused, table, tournament
from tests.poker.real_chips import CASE, RealNight, cash_night

A, B, C, D = 1, 2, 3, 4


def counted_night():
    return cash_night(4000, 2000, 2000, 2000).count(1000, 5550, 0, 3775)


def night_with_food():
    night = counted_night().do("share_difference", method="winners")
    return night.do("add_expense", payer=C, amount=3000, label="food", shared_by=[A, B, C])


def test_the_worked_night():
    night = counted_night()
    assert (night.real.count.off_by, night.payments) == (325, [])
    assert "\nB counted $55.50 (in $20)\n" in settle(night.state).text
    with refused("count_is_off", "$3.25 over"):
        night.play("end_night")
    assert night.do("share_difference", method="winners").results == [-3000, 3333, -2000, 1667]
    night.play("end_night").do(
        "add_expense", payer=C, amount=3000, label="food", shared_by=[A, B, C]
    )
    assert night.results == [-3000, 3333, -2000, 1667]
    assert night.payments == ["A pays B $23.33", "A pays D $16.67"]
    assert night.do("set_settling", round_to=100).payments == ["A pays B $23", "A pays D $17"]
    night.do("add_payment", payer=A, payee=B, amount=1000)
    assert night.payments == ["A pays D $17", "A pays B $13"]
    night.do("take_back_money", entry=settle(night.state).already_paid[0].entry)
    assert night.do("set_settling", banker=B, round_to=100).payments == [
        "B pays D $17",
        "A pays B $40",
    ]


@pytest.mark.parametrize(
    ("counts", "how", "results"),
    [
        ((1000, 5550, 0, 3775), {"method": "stacks"}, [-3031, 3375, -2000, 1656]),
        ((1000, 5550, 0, 3775), {"method": "player", "player": C}, [-3000, 3550, -2325, 1775]),
        ((1000, 5000, 0, 3000), {"method": "winners"}, [-3000, 3750, -2000, 1250]),
    ],
)
def test_a_count_that_is_over_or_short_is_shared(counts, how, results):
    night = cash_night(4000, 2000, 2000, 2000).count(*counts)
    assert night.do("share_difference", **how).play("end_night").results == results


def test_a_recount_replaces_the_count_and_asks_again_about_any_difference():
    night = counted_night().do("share_difference", method="stacks")
    night.do("cash_out", player=B, chips=5250)
    assert night.said == ["Correction: B’s cash-out is $52.50, not $55.50."]
    assert (night.real.count.off_by, night.real.count.sharing) == (25, None)
    assert night.do("cash_out", player=D, chips=3750).view.why_not_end is None


def test_a_cash_out_can_be_counted_by_colour():
    night = cash_night(2000, chip_case=CASE).do(
        "cash_out", player=A, counts={"White": 6, "Green": 3}
    )
    assert night.said == ["A cashes out $16.50."]
    with refused("no_such_colour"):
        night.do("cash_out", player=A, counts={"Pink": 1})
    with refused("amount_too_large", "150"):
        night.do("cash_out", player=A, counts={"Red": 151})


def test_someone_who_leaves_early_has_their_result_and_can_settle_with_a_banker():
    night = cash_night(2000, 2000, 2000).do("buy_chips", player=C, chips=1550)
    night.do("cash_out", player=C, chips=1000)
    assert (night.results[2], sum(night.results), night.payments) == (-2550, 0, [])
    assert night.do("set_settling", banker=A).payments == ["C pays A $25.50"]
    with refused("not_counted", "A and B"):
        night.play("end_night")
    assert night.do("buy_chips", player=C).real.players[2].status == "playing"


def test_a_phone_asks_and_a_host_enters_it():
    night = cash_night(2000).do("add_player", guest(1), name="Gus", chips=3000)
    assert [each.text for each in night.real.requests] == ["Gus asks for a buy-in of $30."]
    with refused("host_only"):
        night.do("answer_entry", guest(1), player=2, approve=True)
    with refused("not_your_player"):
        night.do("cash_out", guest(1), player=A, chips=0)
    night.do("answer_entry", player=2, approve=True, chips=3000)
    night.do("cash_out", guest(1), player=2, chips=4200).do("answer_entry", player=2, approve=True)
    assert (night.results[1], night.real.requests) == (1200, [])


def test_a_passer_by_and_a_mistake_leave_nothing_behind():
    night = cash_night(2000, 2000).do("add_player", guest(1), name="Gus")
    night.do("answer_entry", guest(1), player=3, approve=False)
    night.do("take_back_entry", entry=night.entries_of(B)[0].entry)
    assert [each.name for each in night.real.players] == ["A"]


def test_any_entry_can_be_corrected_or_taken_back():
    night = cash_night(2000, 2000).do("buy_chips", player=A, chips=20_000).count(1000, 5000)
    first, rebuy, cash_out = (each.entry for each in night.entries_of(A))
    assert night.do("correct_entry", entry=rebuy, chips=2000).results == [-3000, 3000]
    night.do("take_back_entry", entry=first)
    with refused("later_entries", "cash-out"):
        night.do("take_back_entry", entry=rebuy)
    assert night.do("take_back_entry", entry=cash_out).real.players[0].status == "playing"


def test_forty_can_play():
    night = cash_night()
    for number in range(40):
        night.do("add_player", name=f"P{number}")
    with refused("too_many_players", "40"):
        night.do("add_player", name="One more")


def test_two_players_who_are_one_person_share_a_line_until_parted():
    night = cash_night(2000, 2000, 2000).count(0, 1000, 5000).apply(Merge(B, A, None))
    assert night.results == [-3000, 3000]
    assert night.apply(Unmerge(B, None, None)).results == [-2000, 3000, -1000]


def test_ticking_a_payment_leaves_the_others_and_two_ticks_make_one():
    night, tick = night_with_food(), {"payer": A, "payee": B, "amount": 2333}
    night.do("tick_payment", **tick).do("tick_payment", **tick)
    assert night.payments == ["A has paid B $23.33", "A pays D $16.67"]
    with refused("not_owed"):
        night.do("tick_payment", payer=A, payee=D, amount=1668)
    with refused("not_yours"):
        night.do("tick_payment", guest(1), payer=A, payee=D, amount=1667)
    night.do("take_back_money", entry=settle(night.state).payments[0].entry)
    assert night.payments == ["A pays B $23.33", "A pays D $16.67"]


def test_a_payment_that_was_ticked_still_counts_after_a_correction():
    night = night_with_food().do("tick_payment", payer=A, payee=B, amount=2333)
    food = settle(night.state).expenses[0].entry
    night.do("add_expense", payer=C, amount=6000, label="food", shared_by=[A, B, C], replaces=food)
    assert sorted(night.payments) == [
        "A has paid B $23.33",
        "A pays C $20",
        "A pays D $6.67",
        "B pays D $10",
    ]


def test_the_summary_for_a_group_chat():
    night = night_with_food().do("add_payment", payer=A, payee=B, amount=1000)
    assert settle(night.do("set_settling", round_to=100).play("end_night").state).text == (
        "Poker night: results\n"
        "B +$33.33 (in $20, out $53.33)\n"
        "D +$16.67 (in $20, out $36.67)\n"
        "C −$20 (in $20, out $0)\n"
        "A −$30 (in $40, out $10)\n"
        "\n"
        "Also counted\n"
        "C paid $30 for food, shared by 3\n"
        "A had already paid B $10\n"
        "\n"
        "To settle up, rounded to $1\n"
        "A pays D $17\n"
        "A pays B $13"
    )


def test_right_to_left_names_keep_their_sides():
    night = cash_night().do("add_player", name="שרה").do("add_player", name="علي").count(0, 4000)
    assert night.payments == ["\u200e\u2068שרה\u2069 pays \u2068علي\u2069 $20"]


def test_expenses_work_with_chips_on_screen_and_keep_a_passer_by_who_has_one():
    game = table(1000, 1000, 1000).do("add_expense", payer=3, amount=900, label="beer")
    game.do("leave", seat=3).walk()
    assert [each.text for each in settle(game.state).payments] == [
        "Ann pays Cy $2.90",
        "Bo pays Cy $3.10",
    ]


def test_the_leagues_cut_comes_off_first_and_is_paid_to_its_fund():
    game = tournament(2, league_cut=500).play("deal, shove, call, award 1, end_night")
    assert (game.view.tournament.pool, game.results) == (3000, [1000, -2000])
    assert [e.text for e in settle(game.state).payments] == [
        "Bo pays Ann $10",
        "Bo pays The league’s fund $10",
    ]


def test_a_night_in_dollars_never_mentions_chips():
    game = Kitchen(in_money=True, small_blind=25, big_blind=50).sit(1).sit(2, 1550)
    assert (game.said, game.stacks) == (["Bo takes seat 2 with $15.50."], [2000, 1550])
    assert game.play("deal").said[0] == "Hand 1 begins, at $0.25/$0.50."
    with refused("raise_too_small", "$1."):
        game.play("raise 75")
    assert game.play("raise 150").view.headline == "Ann to act: $1 to call."
    assert (game.view.turn.choices[2].label, game.view.undo) == ("Call $1", "“Bo raises to $1.50”")
    assert game.play("fold").view.headline.startswith("Bo wins $1.")
    assert game.do("rebuy", seat=1).said == ["Ann has a top-up of $20."]
    assert game.results == [-50, 50]


def changed(game, **changes):
    return game.do("change_settings", settings=msgspec.to_builtins(game.state.settings) | changes)


def test_in_dollars_a_new_buy_in_reprices_nothing_and_yen_cannot_stand_for_cents():
    game = Kitchen(in_money=True).sit(1).sit(2).walk()
    assert [line.paid_in for line in changed(game, buy_in_price=5000).view.ledger] == [2000, 2000]
    with refused("setting_fixed"):
        changed(game, currency="JPY")
    with refused("setting_fixed"):
        changed(game, in_money=False)


def test_players_carry_over_when_the_kind_of_chips_changes_before_the_start():
    assert changed(table(1000, 400), in_money=True).stacks == [2000, 800]
    game = (
        RealNight(tournament=msgspec.to_builtins(tournament(0).state.settings.tournament))
        .sit(1)
        .sit(4)
    )
    assert [(e.name, e.status) for e in changed(game, real_chips=True).real.players] == [
        ("Ann", "playing"),
        ("Di", "playing"),
    ]
    with refused("wrong_kind_of_chips"):
        game.play("deal")
    assert changed(game, real_chips=False).stacks == [1000, 1000]


def test_same_again_with_real_chips_remembers_everyone_and_charges_nobody():
    night = night_with_food().play("end_night").again()
    assert [(each.name, each.status) for each in night.real.players] == [
        (n, "not_in") for n in "ABCD"
    ]
    assert (night.view.ledger, settle(night.state).expenses) == ((), [])
