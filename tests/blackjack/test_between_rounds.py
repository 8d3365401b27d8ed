import msgspec
import pytest

from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.table import commands, events
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.views.table_view import felt_lines, felt_notes
from tests.blackjack.table import TableTalk, deal, refused


def test_a_new_seat_bets_ten_dollars_of_a_hundred():
    table = TableTalk("K 7 K T").sit(1)
    assert (table.bankroll, table.own().me.total_bet) == (100, 1000)
    assert table.deal().play("stand").bankroll == 110


def test_the_default_bet_is_brought_within_the_limits():
    assert TableTalk(settings={"min_bet": 2500}).sit(1).view.boxes[0].bet == 2500


def test_a_bet_stays_until_changed():
    table = deal(player="T 9", dealer="T 8", bet=25).play("stand")
    assert table.view.boxes[0].bet == 2500


@pytest.mark.parametrize(
    ("seat", "cents", "code", "fact"),
    [
        (4, -1000, "bet_below_minimum", "$10"),
        (4, 900, "bet_below_minimum", "$10"),
        (4, 1050, "bet_not_whole_dollars", "$10.50"),
        (4, 10_100, "bet_not_covered", "$100"),
        (4, 10**30, "bet_above_maximum", "$500"),
        (5, 1000, "seat_empty", "5"),
        (8, 1000, "no_such_seat", "7"),
    ],
)
def test_bad_bets_are_refused(seat, cents, code, fact):
    with refused(code, naming=fact):
        TableTalk().sit(4).do(commands.Bet(seat, cents))


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (commands.Bet(4, 2000), "round_in_play"),
        (commands.Leave(), "bet_in_play"),
        (commands.StartOver(), "round_in_play"),
        (commands.Deal(), "round_in_play"),
    ],
)
def test_a_round_in_play_must_end_first(command, code):
    with refused(code):
        deal(player="T 6", dealer="T 8").do(command)


def test_no_round_without_the_stake_until_starting_over():
    table = deal(player="T 8", dealer="T 9", cash=10).play("stand")
    with refused("bankroll_below_minimum", naming="$10"):
        table.deal()
    table.do(commands.StartOver())
    assert events.StartedOver(player=1, amount=1000) in table.events
    assert (table.bankroll, table.view.shoe.number, table.view.shoe.dealt) == (10, 2, 0)


def test_bets_that_are_not_covered_come_with_one_that_is():
    table = TableTalk(cash=50).sit(1, 2).bet(45, seat=1)
    with refused("bet_not_covered", naming="$55"):
        table.deal()
    assert table.own().me.affordable_bet == 2500


def test_leaving_keeps_the_bankroll():
    table = deal(player="K K", dealer="7 T").play("stand").do(commands.Leave())
    assert (table.view.boxes, table.sit(2).bankroll) == ([], 110)


class TestSettings:
    @pytest.mark.parametrize(
        ("table", "code", "fact"),
        [
            ({"shoe": "A A A A A", "decks": 1}, "stack_exceeds_shoe", "AS"),
            ({"surrender": True, "hole_card": False}, "surrender_needs_hole_card", ""),
            ({"settings": {"min_bet": 60_000}}, "minimum_above_maximum", "$600"),
            ({"settings": {"min_bet": 750}}, "bet_not_whole_dollars", "$7.50"),
            ({"cash": 5}, "cash_below_minimum", "$5"),
        ],
    )
    def test_settings_that_do_not_go_together_are_refused(self, table, code, fact):
        with refused(code, naming=fact):
            TableTalk(**table)

    def test_new_starting_cash_applies_before_the_first_round_only(self):
        rich = commands.ChangeSettings(BlackjackSettings(starting_cash=50_000))
        assert TableTalk().sit(4).do(rich).bankroll == 500
        assert deal(player="K K", dealer="7 T").play("stand").do(rich).bankroll == 110

    def test_a_change_tells_the_old_and_new_terms_and_never_the_stacked_cards(self):
        higher = BlackjackSettings(min_bet=2500, stacked_cards=("AS",))
        [changed] = TableTalk().do(commands.ChangeSettings(higher)).events
        assert (changed.before.min_bet, changed.after.min_bet) == (1000, 2500)
        assert b"AS" not in msgspec.json.encode(changed)

    def test_other_decks_bring_a_new_shoe_and_other_rules_do_not(self):
        table = deal(player="K K", dealer="7 T").play("stand")
        table.do(commands.ChangeSettings(BlackjackSettings(rules=Rules(surrender=True))))
        assert table.view.shoe.number == 1
        table.do(commands.ChangeSettings(BlackjackSettings(casino="palms")))
        assert (table.view.shoe.number, table.view.shoe.size) == (2, 416)

    def test_a_new_payout_does_not_rewrite_the_round_on_the_felt(self):
        table = deal(player="A K", dealer="9 7")
        table.do(commands.ChangeSettings(BlackjackSettings(rules=Rules(blackjack_pays="6:5"))))
        assert table.own().me.last_net == 1500
        assert table.view.round.blackjack_pays == "3:2"

    def test_new_starting_cash_applies_at_once_after_starting_over(self):
        richer = commands.ChangeSettings(BlackjackSettings(starting_cash=50_000))
        table = deal(player="T 8", dealer="T 9").play("stand")
        assert table.do(richer).bankroll == 90
        richer = commands.ChangeSettings(BlackjackSettings(starting_cash=70_000))
        assert table.do(commands.StartOver()).do(richer).bankroll == 700

    @pytest.mark.parametrize(
        ("rules", "notes"),
        [
            ({}, ()),
            ({"surrender": True}, ("SURRENDER ALLOWED",)),
            ({"hole_card": False, "double_on": "9-11"}, ("NO HOLE CARD", "DOUBLE ON HARD 9 TO 11")),
            ({"double_after_split": False}, ("NO DOUBLE AFTER A SPLIT",)),
            (
                {"double_on": "10-11", "double_after_split": False},
                ("DOUBLE ON HARD 10 TO 11, NOT AFTER A SPLIT",),
            ),
        ],
    )
    def test_the_small_print_names_unusual_rules(self, rules, notes):
        assert felt_notes(Rules(**rules)) == notes

    def test_the_budget_is_ignored(self):
        table = deal(player="T 8", dealer="T 9", bet=50, settings={"budget": 100}).play("stand")
        assert table.own().why_not_deal is None

    def test_the_felt_is_worded_from_the_rules(self):
        assert felt_lines(Rules()) == (
            "BLACKJACK PAYS 3 TO 2",
            "DEALER MUST HIT ON 16 AND STAND ON ALL 17s",
            "INSURANCE PAYS 2 TO 1",
        )
        pays, dealer, _ = felt_lines(Rules(blackjack_pays="6:5", dealer_hits_soft_17=True))
        assert pays == "BLACKJACK PAYS 6 TO 5"
        assert "HIT SOFT 17" in dealer
