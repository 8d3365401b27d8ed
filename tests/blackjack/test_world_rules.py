"""Early surrender, Charlies and the other rules that only some casinos have."""

import pytest

from feltside.blackjack.rules.house_rules import Rules
from tests.blackjack.table import TableTalk, deal, refused


@pytest.mark.parametrize(("pays", "bankroll"), [("2:1", 122), ("7:5", 115.4), ("1:1", 111)])
def test_a_blackjack_pays_what_the_felt_says(pays, bankroll):
    table = deal("A K", "9 7", bet=11, blackjack_pays=pays)
    assert table.bankroll == bankroll
    assert table.view.felt[0] == f"BLACKJACK PAYS {pays.replace(':', ' TO ')}"


def test_early_surrender_saves_half_the_bet_from_a_blackjack():
    table = deal("T 6", "K A", early_surrender="ten")
    assert (table.actions, table.dealer) == ({"surrender", "decline_surrender"}, "K ?")
    with refused("surrender_first"):
        table.play("hit")
    assert table.play("surrender").bankroll == 95


def test_playing_on_lets_the_dealer_peek_and_ends_the_offer():
    assert deal("T 6", "K A", early_surrender="ten").play("decline_surrender").bankroll == 90
    table = deal("T 6", "K 7", early_surrender="ten").play("decline_surrender")
    assert table.actions == {"hit", "stand", "double"}
    with refused("too_late_to_surrender"):
        table.play("surrender")
    with refused("no_early_surrender_offered"):
        table.play("decline_surrender")


def test_under_an_ace_insurance_comes_before_early_surrender():
    table = deal("T 6", "A K", early_surrender="any").play("insure", "surrender")
    assert table.bankroll == 105


def test_early_surrender_against_a_ten_is_not_for_an_ace_unless_late_surrender_is():
    table = deal("T 6", "A 7", early_surrender="ten").play("decline_insurance")
    with refused("no_surrender", naming="against an ace"):
        table.play("surrender")
    table = deal("T 6", "A 7", early_surrender="ten", surrender=True).play("decline_insurance")
    assert table.play("surrender").bankroll == 95
    assert "surrender" in deal("T 6", "9 7", early_surrender="ten").actions


def test_each_seat_is_asked_before_the_peek_but_a_blackjack():
    table = TableTalk("T A 9 K 6 K 5 A", early_surrender="any").sit(1, 2, 3).deal()
    assert table.view.turn.seat == 1
    assert table.play("surrender").view.turn.seat == 3
    assert table.play("decline_surrender").outcomes == ["surrender", "push", "lose"]


def test_with_no_hole_card_early_surrender_is_an_ordinary_play():
    table = deal("T 6", "K", "A", early_surrender="ten", hole_card=False)
    assert table.actions == {"hit", "stand", "double", "surrender"}
    assert (table.play("surrender").bankroll, table.dealer) == (95, "K A")


def test_split_aces_may_draw_and_double():
    table = deal("A A", "T 8", "5 4 A 7", hit_split_aces=True).play("split", "hit", "stand")
    assert table.actions == {"hit", "stand", "double"}
    assert (table.play("double").hands, table.bankroll) == (["A 5 4", "A A 7"], 130)


def test_five_cards_win_at_once_and_the_dealer_need_not_draw():
    table = deal("2 3", "T 6", "2 3 2 5", charlie=5).play("hit", "hit", "hit")
    assert (table.outcomes, table.dealer, table.bankroll) == (["win"], "T 6", 110)
    assert deal("2 3", "T 6", "4 5 K", charlie=5).play("hit", "hit", "hit").outcomes == ["bust"]
    assert "hit" in deal("2 3", "T 6", "2 3 2", charlie=6).play("hit", "hit", "hit").actions


def test_a_charlie_loses_to_a_blackjack():
    table = deal("2 3", "T", "2 3 2 A", charlie=5, hole_card=False).play("hit", "hit", "hit")
    assert table.bankroll == 90


@pytest.mark.parametrize(("only", "bankroll"), [(True, 90), (False, 70)])
def test_a_late_blackjack_takes_only_the_first_bet_even_from_hands_that_bust(only, bankroll):
    table = deal("8 8", "T", "3 9 6 K A", hole_card=False, original_bets_only=only)
    assert table.play("split", "double", "hit").bankroll == bankroll
    assert sum(hand.net for hand in table.view.round.spots[0].hands) == 100 * (bankroll - 100)


def test_a_continuous_shuffler_deals_every_round_from_a_whole_shoe():
    table = TableTalk(continuous_shuffle=True).sit(4)
    for number in (1, 2, 3):
        round_ = table.deal().stand_until_settled().view.round
        assert (round_.shoe, round_.first_position, table.view.shoe.dealt) == (number, 0, 0)


def test_the_cut_can_be_given_as_decks_cut_off():
    assert Rules(decks=6, decks_cut_off=1.5).cut == Rules(penetration=0.75).cut == 234
    assert TableTalk(decks=8, decks_cut_off=1).view.shoe.cut == 364
    with refused("bad_cut", naming="From 0.2 to 1.5 decks"):
        TableTalk(decks=2, decks_cut_off=1.75)
