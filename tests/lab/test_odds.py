from fractions import Fraction
from functools import cache
from math import isfinite

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from feltside.blackjack.rules.hand import is_natural, total_of
from feltside.lab.composition import VALUE_RANKS, count_cards
from feltside.lab.exact.odds import odds
from feltside.lab.questions import OddsQuestion
from feltside.refusal import Refusal
from tests.blackjack.table import refused
from tests.lab.notation import house


def ask(hand, upcard, rules="6D", left=None):
    unseen = None if left is None else count_cards(left)
    return odds(OddsQuestion(tuple(hand), upcard, house(rules), unseen))


def by_brute_force(rules, hand, upcard, left):
    """Deals every order of the cards, with the dealer's second card lying on the table."""

    def draws(cards):
        return [
            (c, cards.replace(c, "", 1), Fraction(cards.count(c), len(cards))) for c in set(cards)
        ]

    @cache
    def showdown(points, dealer, cards):
        if rules.dealer_draws(*total_of(dealer)):
            return sum(p * showdown(points, dealer + c, rest) for c, rest, p in draws(cards))
        theirs = total_of(dealer).points
        if is_natural(tuple(dealer)):
            return -1
        return 1 if theirs > 21 else (points > theirs) - (points < theirs)

    def holes(cards):
        peeked = [d for d in draws(cards) if not (rules.hole_card and is_natural((upcard, d[0])))]
        return [(c, rest, p / sum(d[2] for d in peeked)) for c, rest, p in peeked]

    def stand(hand, cards):
        points = total_of(hand).points
        if points > 21:
            return -1
        return sum(p * showdown(points, upcard + hole, rest) for hole, rest, p in holes(cards))

    def take(hand, cards, then):
        return sum(
            p * q * then("".join(sorted(hand + card)), cards.replace(card, "", 1))
            for _, rest, p in holes(cards)
            for card, _, q in draws(rest)
        )

    @cache
    def best(hand, cards):
        if total_of(hand).points >= 21:
            return stand(hand, cards)
        return max(stand(hand, cards), take(hand, cards, best))

    return {
        "stand": stand(hand, left),
        "hit": take(hand, left, best),
        "double": 2 * take(hand, left, stand),
    }


def ranks(fewest, most):
    return st.text(VALUE_RANKS, min_size=fewest, max_size=most)


RULES = st.sampled_from(["8D", "8D H17", "8D ENHC", "8D H17 ENHC"])


@settings(max_examples=60)
@given(RULES, ranks(2, 2), ranks(1, 1), ranks(2, 6))
def test_small_shoes_agree_with_brute_force(rules, hand, upcard, small):
    assume(hand[0] != hand[1] and not is_natural(tuple(hand)))
    left = small + "89TT"
    expected = by_brute_force(house(rules), hand, upcard, left)
    assert ask(hand, upcard, rules, left).ev == pytest.approx(expected, abs=1e-12)


@settings(max_examples=400)
@given(RULES, ranks(2, 4), ranks(1, 1), ranks(0, 24))
def test_any_shoe_gives_sane_numbers_or_a_refusal(rules, hand, upcard, left):
    try:
        ev = ask(hand, upcard, rules, left).ev
    except Refusal:
        return
    most = {"stand": 1.5, "hit": 1, "double": 2, "split": 8}
    assert all(isfinite(value) and abs(value) <= most[play] + 1e-9 for play, value in ev.items())


def test_a_shoe_of_nothing_but_tens_is_certain():
    assert ask("T9", "7", left="TTT").ev == {"stand": 1, "hit": -1, "double": -2}


def test_resplitting_counts_every_hand():
    # Four hands of 20 against a dealer's 17.
    assert ask("TT", "7", left="T" * 20).ev["split"] == pytest.approx(4)
    assert ask("TT", "7", "6D SP3", left="T" * 20).ev["split"] == pytest.approx(3)


def test_a_hand_of_21_can_only_stand():
    assert list(ask("777", "5").ev) == ["stand"]


def test_a_blackjack_is_worth_its_payout_unless_the_dealer_may_still_match_it():
    assert ask("AK", "T").ev == {"stand": 1.5}
    assert ask("AK", "5", "6D 6:5").ev == {"stand": 1.2}
    assert ask("AK", "T", "6D ENHC", left="A999").ev == {"stand": 1.5 * 3 / 4}


def test_doubling_on_9_to_11_means_hard_totals():
    assert "double" in ask("45", "5", "6D D9").ev
    assert "double" not in ask("A8", "5", "6D D9").ev


def test_ranks_are_read_as_people_write_them():
    assert ask(["10", "q"], "k") == ask("TT", "T")


@pytest.mark.parametrize(
    ("hand", "upcard", "rules", "left", "code", "fact"),
    [
        ("TT5", "T", "6D", None, "hand_is_bust", "25"),
        ("8", "T", "6D", None, "hand_too_short", ""),
        ("8X", "T", "6D", None, "not_a_rank", "'X'"),
        ("88", "", "6D", None, "not_a_rank", "''"),
        ("88", "T", "1D", VALUE_RANKS * 9, "more_cards_than_shoe", "9 aces"),
        ("88", "T", "1D", "888" + "T" * 10, "more_cards_than_shoe", "5 eights"),
        ("AAAA", "A", "1D", None, "more_cards_than_shoe", "5 aces"),
        ("T6", "T", "6D", "", "too_few_cards", ""),
        ("AK", "T", "6D", "", "too_few_cards", ""),
        ("T6", "2", "6D", "234", "too_few_cards", ""),
        ("T9", "T", "6D", "9", "too_few_cards", ""),
        ("88", "T", "6D", "TTTT", "too_few_cards", "split"),
        ("T6", "A", "6D", "T" * 9, "dealer_always_has_blackjack", ""),
        ("T6", "T", "6D LS ENHC", None, "surrender_needs_hole_card", ""),
    ],
)
def test_impossible_questions_are_refused_by_name(hand, upcard, rules, left, code, fact):
    with refused(code, naming=fact):
        ask(hand, upcard, rules, left)
