"""The daily shoe's hands, and how they are scored."""

import hashlib
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from feltside.blackjack.daily.attempt import Attempt, book_play, decide, is_right, position
from feltside.blackjack.daily.deal import HANDS, RULES, shoe_for
from feltside.blackjack.round.record import Choice, Decision
from feltside.blackjack.rules.hand import total_of
from feltside.blackjack.rules.plays import legal_plays
from feltside.cards import DECK
from feltside.lab.composition import shoe_without
from feltside.lab.exact.odds import value_plays
from tests.blackjack.table import refused

DAY = "2027-01-02"
DAYS = [f"2027-{month:02}-15" for month in range(1, 13)]


def facing(attempt):
    """The decision that is next. Standing is always legal, so standing reveals it."""
    stood = position(attempt.day, len(attempt.finished), (*attempt.in_hand, "stand"))
    return stood.choices[-1].decision


def play_through(day, choose):
    attempt = Attempt(day, 0)
    while not attempt.is_over:
        attempt = decide(attempt, choose(facing(attempt)))
    return attempt


def by_instinct(decision):
    """Someone who knows the gist: stand on a stiff against a low card, and double 10 and 11."""
    points, soft = total_of(decision.cards)
    if points in (10, 11) and "double" in decision.actions:
        return "double"
    low = decision.upcard[0] in "23456" and not soft
    return "stand" if points >= (12 if low else 17) else "hit"


def test_the_cards_follow_from_the_date_alone_and_for_good():
    cards = "".join(shoe_for(DAY, number).order for number in range(HANDS))
    assert hashlib.sha256(cards.encode()).hexdigest()[:16] == "879c23efb675a5d2"
    assert len({shoe_for(day, 0).order for day in DAYS}) == len(DAYS)


def test_each_hand_comes_from_whole_decks_and_has_a_decision():
    for day in DAYS:
        for number in range(HANDS):
            assert Counter(shoe_for(day, number).cards(0, 312)) == Counter(DECK * 6)
            assert {"hit", "stand", "double"} <= set(position(day, number, ()).actions)


def test_basic_strategy_scores_twenty_whatever_the_luck_and_instinct_misses_most():
    assert {sum(play_through(day, book_play).marks) for day in DAYS} == {HANDS}
    scores = [sum(play_through(day, by_instinct).marks) for day in DAYS]
    assert sum(scores) / len(scores) < HANDS * 0.55


def test_one_slip_costs_its_hand_and_no_other():
    slips = iter(["stand"])  # The day's first hand is soft 16 against a 4.
    attempt = play_through(DAY, lambda decision: next(slips, None) or book_play(decision))
    assert attempt.marks == (False, *[True] * 19)
    with refused("daily_shoe_played"):
        decide(attempt, "stand")
    with refused("not_a_pair"):
        decide(Attempt(DAY, 0), "split")


@pytest.mark.slow
def test_the_best_play_for_the_exact_cards_is_never_a_fault():
    ranks = "A23456789T"
    for size in (2, 3, 4):
        for hand in combinations_with_replacement(ranks, size):
            for upcard in ranks if total_of(hand).points < 21 else ():
                unseen, plays = shoe_without(6, [*hand, upcard]), legal_plays(RULES, hand)
                values = value_plays(RULES, hand, upcard, unseen, plays)
                best = max(values, key=values.get)
                assert is_right(Choice(Decision(hand, upcard, unseen, plays, 1000), best)), hand
