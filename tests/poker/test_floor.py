"""A tournament with real chips, and what every tournament gained with it."""

import msgspec
import pytest

from feltside.poker.commands.real_chips import KnockOut
from feltside.poker.night.chip_case import ChipColour, make_stack
from feltside.poker.records.chip_case import ChipPlanQuestion, plan_chips
from feltside.poker.records.deals import deal_options
from feltside.poker.tournament import floor
from feltside.poker.tournament.floor import Lot, Place
from feltside.poker.tournament.prizes import USUAL_PRIZES
from feltside.poker.tournament.structure import StructureWish, suggest_structure
from tests.poker.kitchen import HOST, LEVELS, MINUTE, guest, refused, tournament
from tests.poker.real_chips import CASE, RealNight, real_tournament


def paid_out(game):
    return [line.paid_out for line in game.view.ledger]


def test_a_clock_runs_alone_and_can_gain_players_later():
    night = real_tournament(0).wait(26)
    assert night.view.tournament.clock.label == "Level 3"
    for name in "ABC":
        night.do("add_player", name=name)
    assert (night.do("draw_seats").lengths, night.view.tournament.pool) == ([3], 6000)
    with refused("late_entry_closed"):
        night.out(1).do("add_player", name="D")
    assert night.do("add_player", name="D", anyway=True).places == {1: 4}


def test_a_break_starts_on_time_since_no_hand_is_known():
    night = real_tournament(2).wait(21)
    assert night.view.tournament.clock.ends_at == night.now + 4 * MINUTE


@pytest.mark.parametrize(("players", "lengths"), [(9, [9]), (10, [5, 5]), (20, [7, 7, 6])])
def test_seats_are_drawn_over_the_fewest_tables_evenly(players, lengths):
    night = real_tournament(players)
    assert (night.lengths, len(set(night.seats.values()))) == (lengths, players)


def test_every_seat_is_as_likely_as_any_other():
    first = [floor.draw([1, 2, 3, 4], 2, Lot(b"%d" % seed))[1] for seed in range(2000)]
    assert all(420 < first.count(Place(table, seat)) < 580 for table in (1, 2) for seat in (1, 2))


def test_a_hundred_can_enter():
    night = real_tournament(100)
    assert (len(night.tables), len(night.view.tournament.prizes)) == (12, 20)
    with refused("too_many_players", "100"):
        night.do("add_player", name="One more")


def test_a_late_entry_and_a_re_entry_sit_at_a_shortest_table():
    night = real_tournament(20, late_entry_until=1, re_entry_until=1)
    assert night.do("add_player", guest(1), name="Gus").lengths == [7, 7, 7]
    loser = night.tables[2][0]
    night.out(loser).do("buy_chips", player=loser, kind="re_entry")
    assert (night.seats[loser][0], night.places, night.view.tournament.entries) == (2, {}, 22)


def test_the_player_due_the_big_blind_moves_to_the_seat_soonest_the_big_blind():
    night = real_tournament(16).do("set_floor", automatic=False)
    for table, players in night.tables.items():
        for seat, player in enumerate(players, 1):
            night.do("move_player", player=player, table=table, seat=seat)
    long, short = night.do("set_floor", automatic=True).tables.values()
    night.out(short[2], short[6])
    assert msgspec.structs.astuple(night.real.floor.needed) == (1, 2, 3)
    # The big blind is in seat 4, so seat 3 would be the small blind's place.
    night.do("balance_tables", player=long[0], big_blind=short[3])
    assert night.said == [f"P{long[0]} goes to table 2, seat 7."]
    assert (night.real.floor.needed, night.real.floor.moves[-1].from_table) == (None, 1)


def test_a_table_three_short_waits():
    night = real_tournament(16)
    assert night.out(*night.tables[2][:3]).real.floor.waiting == [2]
    with refused("wrong_table"):
        night.do("balance_tables", player=night.tables[2][0])
    assert night.do("balance_tables").real.floor.waiting == []


def test_a_table_breaks_as_soon_as_it_can_and_the_final_table_is_redrawn():
    night = real_tournament(19)
    staying = {p: seat for p, seat in night.seats.items() if seat[0] != 3}
    assert night.out(night.tables[3][0]).lengths == [9, 9]
    assert staying.items() <= night.seats.items()
    while len(night.seats) > 10:
        night.out(max(night.tables.values(), key=len)[0])
    assert night.out(night.tables[1][0]).said[-1] == "The final table is drawn."
    assert night.lengths == [9]


def test_taking_back_a_knock_out_puts_back_the_table_that_it_broke():
    night = real_tournament(10)
    before = night.seats
    assert night.out(4).lengths == [9]
    assert (night.do("take_back_knock_out", player=4).seats, night.places) == (before, {})


def test_the_host_can_overrule_the_floor():
    night = real_tournament(10).do("set_floor", automatic=False)
    with refused("no_room"):
        night.do("break_table", table=2)
    assert night.out(*night.tables[1][:2]).lengths == [3, 5]
    assert night.real.floor.needed is None
    assert night.do("break_table", table=2).tables.keys() == {1}


def test_two_hosts_entering_one_knock_out_make_one():
    night = real_tournament(4, re_entry_until=1, bounty=500).out(1).out(1, by=2)
    assert (night.places, night.said) == ({1: 4}, ["P1 was knocked out by P2."])
    night.do("buy_chips", player=1, kind="re_entry").do("knock_out", player=1, entry=1)
    assert (night.places, night.said) == ({}, [])


def test_players_out_in_one_hand_place_by_their_stacks_or_share():
    night = real_tournament(5).out(1, 2, 3).do("correct_knock_out", player=3, same_hand_as=2)
    assert night.places == {2: 3, 3: 3, 1: 5}
    night.do("correct_knock_out", player=2, stack=900).do("correct_knock_out", player=3, stack=400)
    assert night.places == {2: 3, 3: 4, 1: 5}
    assert night.do("correct_knock_out", player=1, place=3).places == {1: 3, 2: 4, 3: 5}
    assert night.do("correct_knock_out", player=3, place=4).places == {1: 3, 3: 4, 2: 5}
    assert night.do("take_back_knock_out", player=2).places == {1: 4, 3: 5}


def test_bounties_are_outside_the_pool_split_on_a_tie_and_the_champion_keeps_their_own():
    night = real_tournament(4, bounty=501).out(1, by=2)
    night.apply(KnockOut(2, (3, 4)), HOST)
    night.out(3, by=4).play("end_night")
    assert (night.view.tournament.pool, paid_out(night)) == (8000, [0, 501, 251, 8000 + 250 + 1002])
    assert sum(night.results) == 0


def test_on_screen_a_bounty_goes_to_the_winner_of_the_pot_with_the_last_chips():
    game = (
        tournament(3, bounty=500).play("deal, void").do("transfer_chips", seat=3, to=1, chips=700)
    )
    game.play("deal, shove, shove, call, award 3 1 2")
    assert game.stacks == [2100, 0, 900]
    game.do("agree_deal", method="typed", prizes={1: 3000, 3: 3000})
    assert paid_out(game) == [3000 + 1000, 0, 3000 + 500]


def test_on_screen_a_rebuy_keeps_the_entry_and_its_bounty_alive():
    terms = {"rebuy_until": 1, "rebuy_chips": 800, "rebuy_price": 1500, "max_rebuys": 1}
    game = tournament(2, bounty=500, **terms).play("deal, shove, call, award 1")
    assert (paid_out(game), [seat.offers for seat in game.view.seats]) == (
        [5000, 0],
        [(), ("rebuy",)],
    )
    game.do("rebuy", seat=2)
    assert (game.stacks, game.view.tournament.pool, game.seat(2).offers) == ([2000, 800], 5500, ())
    assert paid_out(game.do("agree_deal", method="typed", prizes={1: 3000, 2: 2500})) == [
        3500,
        3000,
    ]
    assert game.play("reopen_night").do("refund_purchase", seat=2, kind="rebuy").stacks == [2000, 0]


def test_a_rebuy_asked_for_in_time_counts_and_each_entry_can_be_taken_back():
    night = real_tournament(2, rebuy_until=1, rebuy_chips=800, rebuy_price=1500)
    night.do("add_player", guest(1), name="Gus").do("buy_chips", guest(1), player=3, kind="rebuy")
    assert night.wait(11).do("answer_entry", player=3, approve=True).view.tournament.pool == 7500
    entry, rebuy = (each.entry for each in night.entries_of(3))
    with refused("later_entries"):
        night.do("take_back_entry", entry=entry)
    night.do("take_back_entry", entry=rebuy).do("take_back_entry", entry=entry)
    assert (night.view.tournament.pool, night.lengths) == (4000, [2])


def test_the_prize_table_follows_the_entries_and_rounds_to_a_note():
    night = real_tournament(17, re_entry_until=1, prizes_follow_entries=True, round_prizes_to=500)
    assert night.view.tournament.prizes == [17_000, 10_000, 7000]
    prizes = night.out(1).do("buy_chips", player=1, kind="re_entry").view.tournament.prizes
    assert (len(prizes), sum(prizes), [prize % 500 for prize in prizes]) == (4, 36_000, [0] * 4)


def test_every_usual_prize_table_adds_up_and_tapers():
    for usual in USUAL_PRIZES:
        assert round(sum(usual.percentages), 6) == 100
        assert sorted(usual.percentages, reverse=True) == list(usual.percentages)


def test_a_deal_with_real_chips_needs_the_stacks_or_typed_prizes():
    night, stacks = (
        real_tournament(4, prize_percentages=[50, 30, 20]).out(4),
        {1: 1500, 2: 1000, 3: 500},
    )
    with refused("stacks_needed"):
        night.do("agree_deal", method="icm")
    icm = [share.prizes["icm"] for share in deal_options(night.state, stacks).shares]
    assert (
        paid_out(night.do("agree_deal", method="icm", stacks=stacks))[:3]
        == icm
        == [3080, 2720, 2200]
    )
    with refused("prizes_do_not_add_up", "$80"):
        night.play("reopen_night").do("agree_deal", method="typed", prizes={1: 1, 2: 2, 3: 3})
    night.do("agree_deal", method="typed", prizes={1: 2000, 2: 4000, 3: 2000})
    assert night.places == {2: 1, 1: 2, 3: 2, 4: 4}


CHIPS = tuple(ChipColour(**colour) for colour in CASE)


@pytest.mark.parametrize("entries", [2, 9, 14, 20])
def test_a_suggested_stack_can_be_made_for_every_entry(entries):
    plan = plan_chips(ChipPlanQuestion(CHIPS, entries))
    assert sum(chip.value * chip.count for chip in plan.stack) == plan.suggested_stack
    in_case = {chip.colour: chip.count for chip in CHIPS}
    assert all(chip.count * entries <= in_case[chip.colour] for chip in plan.stack)


def test_a_stack_has_change_in_it_and_one_that_cannot_be_made_is_not_offered():
    assert [(c.colour, c.count) for c in make_stack(CHIPS, 10_000, 9)] == [
        ("White", 8),
        ("Red", 8),
        ("Green", 8),
        ("Black", 5),
    ]
    assert (make_stack(CHIPS, 10_010, 9), make_stack(CHIPS, 10_000, 20)) == (None, None)


@pytest.mark.parametrize("antes", ["none", "everyone", "big_blind"])
@pytest.mark.parametrize("stack", [2000, 10_000, 30_000])
def test_suggested_blinds_can_be_paid_with_the_chips_still_in_play(stack, antes):
    values = [chip.value for chip in CHIPS]
    wish = StructureWish(players=18, starting_stack=stack, antes=antes, chip_values=tuple(values))
    levels = tuple(suggest_structure(wish).levels)
    plan = plan_chips(ChipPlanQuestion(CHIPS, 9, stack, levels))
    colour_ups = {each.row: each.colours for each in plan.colour_ups}
    in_play = list(CHIPS)
    for row, level in enumerate(levels):
        in_play = [chip for chip in in_play if chip.colour not in colour_ups.get(row, ())]
        amounts = (level.small_blind, level.big_blind, level.ante)
        assert not any(amount % in_play[0].value for amount in amounts)
    blinds = [level.big_blind for level in levels if not level.is_break]
    assert (plan.unpayable_rows, blinds) == ([], sorted(set(blinds)))
    assert "White" not in [chip.colour for chip in in_play]


def test_the_clock_says_what_to_colour_up_and_the_plan_what_cannot_be_paid():
    case = [{"colour": "Blue", "value": 5, "count": 100}, *CASE]
    night = RealNight(real_chips=True, chip_case=case, tournament={"levels": LEVELS})
    assert night.do("start_clock").view.tournament.colour_up == ["Blue"]
    assert night.wait(26).view.tournament.colour_up == []
    levels = night.state.settings.tournament.levels
    assert plan_chips(ChipPlanQuestion(CHIPS, 9, None, levels)).unpayable_rows == [0, 1]
