from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from feltside.blackjack.game import BLACKJACK
from feltside.blackjack.round.record import Choice, PlayedRound
from feltside.blackjack.table import commands
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.lab.coach.grading import grade_rounds
from feltside.lab.coach.review import ReviewTotals
from feltside.lab.coach.winnings import MAX_POINTS
from feltside.money import dollars
from tests.lab.notation import ACTIONS, CONTEXT, decision, house


def played(hand, upcard, action, net, stake=1000, tipsy=False, stacked=False):
    choice = Choice(decision(hand, upcard, stake=stake), action)
    round_ = PlayedRound(0, "x", house("6D"), stake, net, tipsy, stacked, (), (), (choice,))
    return grade_rounds([round_])[0]


def totals_of(*rounds):
    totals = ReviewTotals()
    totals.add(rounds)
    return totals


def test_the_result_is_split_into_the_house_edge_mistakes_and_luck():
    review = totals_of(played("56", "A", "stand", 1000), played("T6", "T", "hit", 1000)).review()
    assert (review.net, review.house_take, review.overall.cost) == (2000, 8, 809)
    assert (review.expected, review.luck) == (-817, 2817)
    assert [(p.actual, p.expected) for p in review.bankroll] == [(0, 0), (1000, -813), (2000, -817)]


def test_a_stacked_shoe_is_no_luck_at_all():
    review = totals_of(played("56", "A", "stand", 1000, stacked=True)).review()
    assert (review.luck, review.overall.mistakes) == (0, 1)


def test_accuracy_by_kind_of_hand_and_by_drink():
    review = totals_of(
        played("88", "6", "split", 0),
        played("88", "7", "stand", 0, tipsy=True),
        played("A7", "9", "hit", 0),
    ).review()
    by_kind = {kind: accuracy.accuracy_pct for kind, accuracy in review.by_kind.items()}
    assert by_kind == {"hard": None, "soft": 100, "pairs": 50, "insurance": None}
    assert (review.sober.accuracy_pct, review.tipsy.accuracy_pct) == (100, 0)


def test_the_ten_costliest_mistakes_are_kept():
    mistakes = (played("TT", "6", "hit", 0, stake=100 * n) for n in range(1, 16))
    costliest = totals_of(*mistakes).review().costliest
    assert [past.graded.choice.decision.stake for past in costliest] == [*range(1500, 500, -100)]


def test_a_mistake_is_drilled_once_and_only_until_it_is_played_right():
    totals = totals_of(played("T6", "7", "stand", 0), played("97", "7", "stand", 0))
    assert totals.review().mistakes_to_drill == 1
    totals.add([played("T6", "7", "hit", 0)])
    assert totals.review().mistakes_to_drill == 0


def test_mistakes_are_told_apart_by_the_hand_and_not_by_their_wording():
    def worded_alike(graded):
        return replace(graded, choices=(replace(graded.choices[0], situation="A hand"),))

    hands = [("T6", "7"), ("T6", "8"), ("T5", "7"), ("A5", "7"), ("AA", "5"), ("66", "5")]
    totals = totals_of(*(worded_alike(played(*hand, "stand", 0)) for hand in hands))
    assert totals.review().mistakes_to_drill == len(hands)
    totals.add([played("97", "7", "hit", 0)])
    assert totals.review().mistakes_to_drill == len(hands) - 1


def test_the_totals_do_not_grow_with_age_and_survive_being_stored():
    win, blunder = played("T9", "7", "stand", 1000), played("TT", "6", "hit", -1000)
    totals, sizes = ReviewTotals(), []
    for _ in range(20):
        totals.add([win, win, blunder] * 167)
        sizes.append(len(stored := msgspec.json.encode(totals)))
        totals = msgspec.json.decode(stored, type=ReviewTotals)
    review = totals.review()
    assert max(sizes) < 30_000
    assert review == totals_of(*[win, win, blunder] * 3340).review()
    assert MAX_POINTS // 2 < len(review.bankroll) <= MAX_POINTS + 1
    assert (review.bankroll[-1].rounds, review.bankroll[-1].actual) == (10_020, 3_340_000)


@pytest.mark.parametrize("rules", ["1D RSA LS", "1D ENHC H17 SP3"])
def test_whatever_a_table_records_can_be_graded_even_as_its_shoe_runs_dry(rules):
    dice, rounds = Random(1), []
    settings = BlackjackSettings(dollars(100_000), rules=house(rules, penetration=0.9))
    table = BLACKJACK.open(settings, CONTEXT)
    for seat in range(1, 8):
        table = BLACKJACK.apply(table, commands.Sit(seat), CONTEXT).state
    while len(rounds) < 150:
        turn = BLACKJACK.table_view(table).turn
        command = ACTIONS[dice.choice(turn.actions)] if turn else commands.Deal()
        step = BLACKJACK.apply(table, command, replace(CONTEXT, entropy=dice.randbytes(32)))
        table = step.state
        rounds += [record for _, record in step.records]

    review = totals_of(*grade_rounds(rounds)).review()
    choices = [choice for round_ in rounds for choice in round_.choices]
    assert review.overall.decisions == len(choices)
    assert min(sum(choice.decision.unseen) for choice in choices) < 3
