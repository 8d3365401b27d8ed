import pytest

from feltside.blackjack.round.events import DealerPeeked
from tests.blackjack.table import TableTalk, deal, refused


def test_two_kings_stand_against_17():
    table = deal(player="K K", dealer="7 T")
    assert (table.bankroll, table.dealer) == (90, "7 ?")
    assert table.actions == {"hit", "stand", "double", "split"}
    table.play("stand")
    assert (table.bankroll, table.dealer, table.outcomes) == (110, "7 T", ["win"])


def test_two_aces_and_a_ten_are_12():
    table = deal(player="A A", dealer="T 7", draws="T 8").play("hit")
    assert table.view.round.spots[0].hands[0].total == 12
    assert table.actions == {"hit", "stand"}
    assert table.play("hit", "stand").bankroll == 110


def test_the_dealers_ace_drops_to_1():
    table = deal(player="T 8", dealer="A 4", draws="7 8").play("decline_insurance", "stand")
    assert (table.dealer, table.bankroll) == ("A 4 7 8", 90)


def test_21_ends_a_hand_by_itself():
    assert deal(player="T 6", dealer="T 9", draws="5").play("hit").outcomes == ["win"]


def test_the_dealer_does_not_draw_against_a_bust():
    table = deal(player="T 6", dealer="6 5", draws="K").play("hit")
    assert (table.dealer, table.outcomes) == ("6 5", ["bust"])


def test_the_dealer_stands_on_soft_17():
    assert deal(player="T 8", dealer="6 A").play("stand").bankroll == 110


def test_the_dealer_hits_soft_17_where_the_rules_say_so():
    table = deal(player="T 8", dealer="6 A", draws="3", dealer_hits_soft_17=True).play("stand")
    assert (table.dealer, table.bankroll) == ("6 A 3", 90)


def test_a_push_returns_the_whole_bankroll():
    table = deal(player="T 8", dealer="T 8", bet=100)
    assert (table.bankroll, table.actions) == (0, {"hit", "stand"})
    assert table.play("stand").bankroll == 100


def test_cards_go_round_the_seats_from_the_first():
    table = TableTalk("2 3 9 4 5 8").sit(6, 2).deal()
    assert (table.hands, table.dealer, table.view.turn.seat) == (["2 4", "3 5"], "9 ?", 2)


class TestBlackjack:
    def test_3_to_2_on_five_dollars(self):
        table = deal(player="A K", dealer="9 7", bet=5, settings={"min_bet": 500})
        assert (table.bankroll, table.dealer) == (107.50, "9 7")

    def test_6_to_5(self):
        assert deal(player="A K", dealer="9 7", bet=11, blackjack_pays="6:5").bankroll == 113.20

    def test_a_dealer_blackjack_under_a_ten_ends_the_round_at_once(self):
        table = deal(player="6 5", dealer="K A")
        assert (table.bankroll, table.actions) == (90, set())
        assert DealerPeeked(blackjack=True) in table.events

    def test_two_blackjacks_push(self):
        assert deal(player="A Q", dealer="K A").outcomes == ["push"]

    def test_it_is_paid_at_the_end_and_not_before(self):
        table = TableTalk("A T 9 K 9 8").sit(1, 2).deal()
        assert table.bankroll == 80
        assert table.play("stand").bankroll == 125


class TestInsurance:
    def test_won_insurance_breaks_even(self):
        table = deal(player="T 9", dealer="A K")
        assert table.actions == {"insure", "decline_insurance"}
        assert table.play("insure").bankroll == 100

    def test_lost_insurance_won_hand(self):
        table = deal(player="T 9", dealer="A 7").play("insure")
        assert table.bankroll == 85
        assert table.play("stand").bankroll == 105

    @pytest.mark.parametrize("hole", ["K", "7"])
    def test_an_insured_blackjack_nets_even_money(self, hole):
        assert deal(player="A K", dealer=f"A {hole}").play("insure").bankroll == 110

    def test_it_is_not_offered_to_someone_who_cannot_pay(self):
        assert deal(player="T 9", dealer="A 7", cash=14).actions == {"hit", "stand"}

    def test_it_comes_before_any_play(self):
        with refused("insurance_first"):
            deal(player="T 9", dealer="A 7").play("hit")


class TestDouble:
    def test_one_card_for_twice_the_stake(self):
        table = deal(player="6 5", dealer="6 T", draws="2 T").play("double")
        assert (table.hands, table.bankroll) == (["6 5 2"], 120)

    @pytest.mark.parametrize(
        ("player", "double_on", "allowed"),
        [
            ("5 4", "9-11", True),
            ("5 4", "10-11", False),
            ("A 8", "9-11", False),
            ("A 8", "any", True),
        ],
    )
    def test_restrictions_mean_hard_totals(self, player, double_on, allowed):
        assert ("double" in deal(player, "6 T", double_on=double_on).actions) == allowed

    def test_split_and_double_need_another_stake(self):
        table = deal(player="8 8", dealer="T 7", cash=15)
        assert table.actions == {"hit", "stand"}
        assert (
            table.view.turn.why_not["double"] == "Doubling takes another $10; the bankroll is $5."
        )
        with refused("stake_not_covered", naming="$10"):
            table.play("split")


class TestSplit:
    def test_21_on_split_aces_pays_even_money(self):
        assert deal(player="A A", dealer="T 8", draws="K 9").play("split").bankroll == 120

    def test_split_hands_settle_one_by_one(self):
        table = deal(player="8 8", dealer="9 T", draws="6 T A").play("split")
        assert table.hands == ["8 6", "8"]
        table.play("hit", "stand")
        assert (table.outcomes, table.bankroll) == (["bust", "push"], 90)

    def test_no_split_after_a_hit(self):
        with refused("not_a_pair"):
            deal(player="6 6", dealer="T 7", draws="A").play("hit", "split")

    def test_any_two_ten_values_are_a_pair(self):
        assert "split" in deal(player="K T", dealer="6 T").actions

    def test_a_seat_stops_at_its_most_hands(self):
        table = deal(player="8 8", dealer="6 T", draws="8 8", max_hands=3).play("split", "split")
        assert table.hands == ["8 8", "8", "8"]
        assert "split" not in table.actions

    def test_a_further_ace_offers_split_or_stand_where_aces_resplit(self):
        table = deal(player="A A", dealer="6 T", draws="A", resplit_aces=True).play("split")
        assert table.actions == {"split", "stand"}

    def test_a_further_ace_ends_the_hand_when_the_split_is_unaffordable(self):
        table = deal("A A", "T 7", draws="A 9", cash=25, resplit_aces=True).play("split")
        assert table.outcomes == ["lose", "win"]

    def test_no_double_after_a_split_where_the_rules_say_so(self):
        table = deal(player="8 8", dealer="6 T", draws="3", double_after_split=False).play("split")
        assert table.actions == {"hit", "stand"}


class TestSurrender:
    def test_surrender_returns_half(self):
        assert deal("T 6", "T 9", bet=15, surrender=True).play("surrender").bankroll == 92.50

    def test_never_after_a_split(self):
        table = deal(player="8 8", dealer="T 9", draws="7", surrender=True).play("split")
        assert "surrender" not in table.actions


class TestNoHoleCard:
    def test_a_double_is_lost_whole(self):
        table = deal(player="6 5", dealer="T", draws="9 A", hole_card=False)
        assert table.dealer == "T"
        assert table.play("double").bankroll == 80

    def test_insurance_settles_on_the_dealers_second_card(self):
        table = deal(player="T 9", dealer="A", draws="K", hole_card=False).play("insure")
        assert table.bankroll == 85
        assert table.play("stand").bankroll == 100
