"""The coach grades against what the player says they play."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18
from feltside.blackjack.counting.strategy import Ramp, RampStep, Strategy
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.round.record import Choice, Opening, PlayedRound
from feltside.blackjack.rules.counting import full_shoe
from feltside.blackjack.rules.hand import total_of, value_of
from feltside.blackjack.table import commands
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.views.round_view import turn_view
from feltside.lab.coach.advice import advise
from feltside.lab.coach.bets import advise_bet
from feltside.lab.coach.grading import grade_rounds
from feltside.lab.coach.lessons import AdviceQuestion, BetQuestion
from feltside.lab.coach.review import ReviewTotals
from feltside.lab.coach.shoe_edge import shoe_edge
from feltside.lab.exact.chart import basic_play
from feltside.lab.exact.fresh_shoe import house_edge
from feltside.money import dollars
from tests.lab.notation import ACTIONS, CONTEXT, decision, house

RAMP = Ramp(tuple(RampStep(count, dollars(10 * 2 ** (count - 1))) for count in (1, 2, 3, 4)))
COUNTER = Strategy(indices=ILLUSTRIOUS_18, ramp=RAMP)
INSURANCE = "insure decline_insurance"


def three_decks_at(true_count):
    """Half of six decks, with low cards traded for tens and aces."""
    shoe = list(full_shoe(3))
    for card in range(abs(3 * true_count)):
        sign = 1 if true_count > 0 else -1
        if card % 2:
            shoe[0 if card % 10 == 9 else 9] += sign
        else:
            shoe[1 + card // 2 % 5] -= sign
    shoe[7] += 156 - sum(shoe)
    assert Count().for_play(6, shoe) == true_count
    return tuple(shoe)


def verdicts(hand, upcard, true_count, strategy=COUNTER, **details):
    at = decision(hand, upcard, unseen=three_decks_at(true_count), **details)
    advice = advise(AdviceQuestion(at, house("6D"), strategy))
    return advice, {option.action: option for option in advice.options}


def test_doubling_9_against_2_is_right_from_its_index_up_and_wrong_below():
    advice, options = verdicts("54", "2", 1)
    assert (advice.basic, advice.play) == ("hit", "double")
    assert [options[action].mistake for action in ("double", "hit")] == [False, True]
    assert advice.why == (
        "You are at a true count of +1. Your index: double at +1 or more, and otherwise hit."
    )
    assert "doubling" in options["hit"].verdict
    assert verdicts("54", "2", 0)[1]["double"].mistake


def test_declining_insurance_at_8_is_a_counters_mistake_and_only_news_to_anyone_else():
    declining = verdicts("T9", "A", 8, actions=INSURANCE)[1]["decline_insurance"]
    assert (declining.mistake, declining.cost) == (True, 58)
    declining = verdicts("T9", "A", 8, None, actions=INSURANCE)[1]["decline_insurance"]
    assert (declining.mistake, declining.cost) == (False, 0)
    assert "taking insurance is better by $0.58" in declining.verdict
    assert "is right" not in declining.verdict


def test_perfect_play_that_no_index_covers_is_no_fault_to_make_or_to_miss():
    advice, options = verdicts("A8", "6", 6)
    assert (advice.play, advice.best) == ("stand", "double")
    assert [options[action].mistake for action in ("stand", "double")] == [False, False]


def bet(true_count, *bets, ramp=RAMP, **table):
    terms = {"min_bet": 1000, "max_bet": 50_000, "bankroll": 100_000} | table
    opening = Opening(three_decks_at(true_count), **terms)
    return advise_bet(BetQuestion(opening, Strategy(ramp=ramp), tuple(map(dollars, bets))))


def test_a_minimum_bet_at_8_is_told_what_it_cost():
    small = bet(8, 10)
    assert (small.mistake, small.wanted) == (True, (8000,))
    assert 3 < small.edge_pct < 4.5
    assert small.cost == round(70 * small.edge_pct)
    assert "your ramp says to bet $80" in small.verdict


def test_a_ramp_is_followed_as_far_as_the_table_and_the_bankroll_allow():
    assert bet(8, 50, max_bet=5000).mistake is False
    assert bet(0, 25, min_bet=2500).mistake is False
    assert bet(8, 30, bankroll=6000).mistake is False
    assert (bet(2, 80).mistake, bet(2, 80).cost) == (True, 0)
    assert bet(8, 10, ramp=None).mistake is False
    two_hands = Ramp((RampStep(0, 2000, hands=2),))
    assert [bet(3, *bets, ramp=two_hands).mistake for bets in [(20, 20), (40,)]] == [False, True]
    assert bet(3, 20, ramp=two_hands, other_boxes=6).mistake is False


def test_a_ramp_for_a_larger_bankroll_never_asks_for_most_of_a_small_one():
    short = bet(8, 20, bankroll=10_000)
    assert (short.mistake, short.play) == (False, "Bet up to $50")
    assert "bet $80, which leaves too little to double or split" in short.verdict
    assert bet(8, 20, bankroll=16_000).mistake is True
    timid = bet(8, 10, bankroll=10_000)
    assert (timid.mistake, timid.cost) == (True, round(40 * timid.edge_pct))
    high_roller = bet(0, 10, ramp=Ramp((RampStep(0, 10_000),)), bankroll=10_000)
    assert (high_roller.mistake, high_roller.play) == (False, "Bet the minimum")
    assert bet(0, bankroll=1500).play == "Bet $10"


def test_sitting_out_is_asked_for_only_where_others_keep_the_cards_coming():
    wonging = replace(RAMP, sit_out_below=0, enter_at=2)
    assert bet(-2, 10, ramp=wonging).mistake is False
    assert bet(-2, 10, ramp=wonging, other_boxes=2).play == "Sit out"
    entering = [bet(1, 10, ramp=wonging, other_boxes=2, stayed=stayed) for stayed in (True, False)]
    assert [each.mistake for each in entering] == [False, True]


@pytest.mark.parametrize("true_count", [-2, 0, 2, 4])
def test_a_shoes_edge_is_near_its_solved_one(true_count):
    # The solved edge is for perfect play, whose gain the review adds choice by choice.
    shoe, rules = three_decks_at(true_count), house("6D")
    assert 0 < shoe_edge(rules, shoe) - house_edge(rules, shoe) < 0.004


def review_of(*rounds):
    totals = ReviewTotals()
    totals.add(grade_rounds(rounds))
    return totals.review()


def a_round(net, true_count=0, stacked=False):
    shoe = three_decks_at(true_count)
    choice = Choice(decision("T9", "T", unseen=shoe), "stand")
    opening = Opening(shoe, 1000, 50_000, 100_000)
    return PlayedRound(0, "x", house("6D"), 1000, net, False, stacked, (), (), (choice,), opening)


def test_the_expected_line_rises_for_bets_into_a_rich_shoe():
    rich, poor = (review_of(*[a_round(0, count)] * 10).shuffled for count in (8, -8))
    assert 300 < rich.expected < 450
    assert -550 < poor.expected < -400


def test_practice_shoes_are_kept_apart_and_luck_is_put_plainly():
    review = review_of(*[a_round(1500, stacked=True)] * 5, *[a_round(-1000)] * 4)
    assert (review.practice.rounds, review.practice.net) == (5, 7500)
    assert (review.shuffled.rounds, review.shuffled.house_take) == (4, 16)
    assert review.shuffled.luck_in_words == (
        "You lost $40 in 4 rounds. On average, the same bets and play lose $0.16. "
        "The difference, $39.84, is bad luck: the cards run this badly about 1 time in 24."
    )


# A counter written apart from the playbook: from this count up the first play, and else the second.
_INDICES = {
    (16, 10): (0, "stand", "hit"), (15, 10): (4, "stand", "hit"), (16, 9): (5, "stand", "hit"),
    (13, 2): (-1, "stand", "hit"), (13, 3): (-2, "stand", "hit"), (12, 2): (3, "stand", "hit"),
    (12, 3): (2, "stand", "hit"), (12, 4): (0, "stand", "hit"), (12, 5): (-2, "stand", "hit"),
    (12, 6): (-1, "stand", "hit"), (11, 1): (1, "double", "hit"), (10, 10): (4, "double", "hit"),
    (10, 1): (4, "double", "hit"), (9, 2): (1, "double", "hit"), (9, 7): (3, "double", "hit"),
    (20, 5): (5, "split", "stand"), (20, 6): (4, "split", "stand"),
}  # fmt: skip


def _true_count(unseen):
    return (unseen[0] + unseen[9] - sum(unseen[1:6])) * 52 // sum(unseen)


def _ramp_bet(unseen):
    return dollars(10 * 2 ** (min(max(_true_count(unseen), 1), 4) - 1))


def _by_chart(at):
    if "insure" in at.actions:
        return "decline_insurance"
    return basic_play(house("6D"), at.cards, at.upcard, at.actions)


def _by_count(at):
    count, basic, total = _true_count(at.unseen), _by_chart(at), total_of(at.cards)
    if "insure" in at.actions:
        return "insure" if count >= 3 else basic
    index, above, below = _INDICES.get((total.points, value_of(at.upcard)), (0, None, None))
    if total.soft or basic == "split" or above is None:
        return basic
    return above if count >= index and above in at.actions else below


def play_rounds(number, bet_for, choose):
    dice, rounds = Random(19), []
    table = BLACKJACK.open(BlackjackSettings(dollars(1_000_000)), CONTEXT)

    def do(command):
        nonlocal table
        step = BLACKJACK.apply(table, command, replace(CONTEXT, entropy=dice.randbytes(32)))
        table = step.state
        rounds.extend(record for _, record in step.records)

    do(commands.Sit(4))
    while len(rounds) < number:
        if (amount := bet_for(table.shoe.remaining())) != table.boxes[0].bet:
            do(commands.Bet(4, amount))
        do(commands.Deal())
        while turn := turn_view(table):
            do(ACTIONS[choose(turn.decision)])
    return grade_rounds(rounds, COUNTER)


@pytest.mark.slow
def test_10_000_rounds_by_the_indices_and_the_ramp_hold_no_mistake():
    graded = play_rounds(10_000, _ramp_bet, _by_count)
    totals = ReviewTotals()
    totals.add(graded)
    review = totals.review()
    assert (review.overall.mistakes, review.bets.mistakes, review.bets.decisions) == (0, 0, 10_000)
    assert sum(each.play != each.basic for round_ in graded for each in round_.choices) > 300
    # The simulator's figure for this game is 0.78 bets in 100 rounds.
    assert 0.4 < review.shuffled.expected / dollars(10) / 100 < 1.2


@pytest.mark.slow
def test_10_000_rounds_that_ignore_them_have_each_miss_flagged():
    misses = Counter()
    for graded in play_rounds(10_000, lambda unseen: dollars(10), _by_chart):
        assert graded.bet.mistake == (_ramp_bet(graded.round.opening.unseen) != dollars(10))
        misses["bets"] += graded.bet.mistake
        for each in graded.choices:
            right = _by_count(each.choice.decision)
            assert (each.play, each.mistake) == (right, each.choice.action != right)
            misses["plays"] += each.mistake
    assert misses["bets"] > 1000
    assert misses["plays"] > 300
