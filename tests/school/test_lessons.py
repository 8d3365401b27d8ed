"""What the lessons say and ask, and how answers are marked."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from feltside.blackjack.rules.hand import total_of
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.rules.plays import legal_plays
from feltside.lab.coach.review import ReviewTotals
from feltside.lab.exact.chart import basic_play
from feltside.lab.school.course import LESSONS
from feltside.lab.school.exercise import LessonDraw, mark, read_number
from feltside.lab.school.repetition import Repetition, open_misses
from feltside.lab.school.setting import set_exercise, set_test
from tests.blackjack.table import refused
from tests.lab.test_review import played

UPCARDS = "23456789TA"
DAY = 24 * 3_600_000


def listed(text, lowest=2, highest=10):
    """The values of "2 to 6", "17 or more" or "7, 10, A"."""
    text = text.replace("or more", f"to {highest}").replace("A", "11")
    if found := re.fullmatch(r"(\d+) or less", text):
        return range(lowest, int(found[1]) + 1)
    ends = [int(number) for number in re.findall(r"\d+", text)]
    return range(ends[0], ends[1] + 1) if " to " in text else ends


def crib_says(line, upcard):
    for clause in line.lower().replace(", a", ", A").split("; "):
        play, _, upcards = clause.partition(" against ")
        if not upcards or UPCARDS.index(upcard) + 2 in listed(upcards):
            return play.split()[-1]
    return None


def hand_of(lesson, value):
    if lesson == "pairs":
        return UPCARDS[value - 2] * 2
    if lesson == "soft":
        return "A" + UPCARDS[value - 13]
    return "2" + UPCARDS[value - 4] if value < 13 else "T" + UPCARDS[value - 12]


@pytest.mark.parametrize(("lesson", "hands"), [("hard", 15), ("soft", 8), ("pairs", 10)])
def test_a_crib_is_the_exact_chart(lesson, hands):
    highest = 20 if lesson == "soft" else 19
    lines = {v: line for case, line in LESSONS[lesson].crib for v in listed(case, 5, highest)}
    assert len(lines) == hands
    for value, line in lines.items():
        cards = hand_of(lesson, value)
        for upcard in UPCARDS:
            charted = basic_play(Rules(), cards, upcard, legal_plays(Rules(), cards))
            assert crib_says(line, upcard) == charted, (cards, upcard)


def test_the_crib_lists_every_surrender():
    rules, crib = Rules(surrender=True), dict(LESSONS["surrender"].crib)
    for total in range(12, 19):
        for upcard in UPCARDS:
            cards = hand_of("hard", total)
            charted = basic_play(rules, cards, upcard, legal_plays(rules, cards)) == "surrender"
            assert charted == (crib_says(crib.get(str(total), "no"), upcard) == "surrender")


def right_answer(exercise):
    options = [each.value for each in exercise.question.options if each.label == exercise.answer]
    return options[0] if options else exercise.answer


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_shown_answers_pass_a_test_and_no_one_answer_does(lesson):
    for seed in range(12):
        test = set_test(LessonDraw(lesson, seed))
        assert len({each.topic for each in test}) == LESSONS[lesson].questions
        assert all(mark(each, right_answer(each)).right for each in test)
        assert test[0] == set_exercise(test[0].draw)
        assert max(Counter(each.answer for each in test).values()) < LESSONS[lesson].to_pass


def asked(lesson):
    return [set_exercise(LessonDraw(lesson, seed)) for seed in range(60)]


def facts(exercise):
    return {name: read_number(value) for name, value in exercise.question.facts}


def test_counts_and_bets_follow_from_what_is_shown():
    for each in asked("running-count"):
        ranks = [card[0] for card in each.question.dealt]
        count = facts(each)["Count so far"] + sum((r in "23456") - (r in "TJQKA") for r in ranks)
        assert [mark(each, f"{count + off:g}").right for off in (-1, 0, 1)] == [False, True, False]
    for each in asked("decks"):
        left = 6 - each.question.tray.cards / 52
        marks = [mark(each, f"{left + off:g}").right for off in (-1, -0.5, 0, 0.5, 1)]
        assert marks == [False, True, True, True, False]
    for each in asked("true-count"):
        left = facts(each).get("Decks left") or 6 - each.question.tray.cards / 52
        assert read_number(each.answer) == facts(each)["Running count"] // left
    for each in asked("bets"):
        count = facts(each)["Running count"] // facts(each)["Decks left"]
        assert each.answer == ("$10" if count < 2 else {2: "$20", 3: "$40"}.get(count, "$80"))


def test_the_rules_lesson_names_the_winner():
    contests = [each for each in asked("rules") if each.question.prompt == "Who wins?"]
    assert {each.answer for each in contests} == {"You", "The dealer", "A push"}
    for each in contests:
        mine, theirs = total_of(each.question.hand).points, total_of(each.question.dealer).points
        assert (each.answer == "You") == (mine <= 21 and not mine <= theirs <= 21)
        assert (each.answer == "A push") == (mine == theirs <= 21)


@pytest.mark.parametrize(
    ("typed", "number"),
    {
        "+3": 3,
        " −2 ": -2,
        "- 2": -2,
        "2,5": 2.5,
        ".5": 0.5,
        "2½": 2.5,
        "2 1/2": 2.5,
        "-½": -0.5,
    }.items(),
)
def test_a_number_is_read_as_people_type_it(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["", "-", "three", "1e3", "nan", "2..5", "--2", "1,000"])
def test_what_is_no_number_is_asked_again(typed):
    with refused("not_a_number"):
        read_number(typed)


def test_a_miss_comes_back_at_growing_intervals_until_it_is_learnt():
    miss, waits = Repetition(0, 0, draw=LessonDraw("hard", 1)), []
    while open_misses({"topic": miss}, []):
        assert miss.answered(True, miss.due - 1).step == miss.step
        assert miss.answered(False, miss.due) == Repetition(miss.due, miss.due, 0, miss.draw)
        waits.append(round((miss.due - miss.at) / DAY))
        miss = miss.answered(True, miss.due)
    assert waits == [0, 1, 3, 7, 21]


def test_the_same_mistake_at_a_table_starts_its_wait_again():
    totals = ReviewTotals()
    totals.add([played("T6", "7", "stand", 0)])
    [first] = open_misses({}, totals.recent)
    stored = {first.topic: first.repetition.answered(True, 5)}
    assert [miss.repetition.step for miss in open_misses(stored, totals.recent)] == [1]
    again = [replace(totals.recent[0], at=9)]
    assert [miss.repetition for miss in open_misses(stored, again)] == [Repetition(9, 9)]
