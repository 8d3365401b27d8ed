"""Counting systems, index plays and ramps, as a player follows them."""

import pytest

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18, IndexRow, check_indices
from feltside.blackjack.counting.playbook import Playbook
from feltside.blackjack.counting.strategy import Ramp, RampStep
from feltside.blackjack.counting.systems import TAGS, Count
from feltside.blackjack.rules.counting import full_shoe
from feltside.blackjack.rules.hand import value_of
from feltside.refusal import Refusal

FIRST_TWO = "hit stand double split surrender"
SURRENDERS = (
    IndexRow("hard 14", "10", 3, "surrender", "play"),
    IndexRow("hard 15", "10", 0, "surrender", "play"),
    IndexRow("hard 16", "9", -1, "surrender", "play"),
)


def after(decks, seen):
    unseen = list(full_shoe(decks))
    for card in seen.split():
        unseen[value_of(card) - 1] -= 1
    return unseen


def code_of(check):
    with pytest.raises(Refusal) as refused:
        check()
    return refused.value.code


def test_only_ko_is_unbalanced_and_it_ends_a_shoe_on_four():
    assert [name for name in TAGS if not Count(name).balanced] == ["ko"]
    assert Count("ko").for_play(6, full_shoe(6)) == -20
    assert Count("ko").for_play(6, [0] * 10) == 4
    assert Count("ko", start=0).for_play(6, after(6, "7 7 K 2")) == 2


def test_the_true_count_is_rounded_down_unless_it_is_truncated():
    unseen = after(6, "K")
    assert Count().for_play(6, unseen) == -1
    assert Count(rounding="truncate").for_play(6, unseen) == 0
    assert Count("halves").running(1, after(1, "2 5 5 9")) == 3


def test_decks_are_judged_to_the_card_the_half_or_the_whole():
    judged = [Count(deck_estimate=to).convert(12, 70) for to in ("exact", "half", "whole")]
    assert judged == [8, 8, 12]
    assert Count(deck_estimate="whole").convert(3, 10) == 3


def test_a_side_count_of_aces_changes_bets_and_not_plays():
    count, unseen = Count("hi-opt-1", ace_side_count=True), after(1, "7 8 9 " * 4 + "2")
    assert (count.for_play(1, unseen), count.for_bet(1, unseen)) == (0, 1)


@pytest.mark.parametrize(
    ("count", "code"),
    [
        (Count((0.3,) + (1,) * 9), "bad_tag"),
        (Count((float("nan"),) + (1,) * 9), "bad_tag"),
        (Count((0,) * 10), "tags_all_alike"),
        (Count(start=4), "start_needs_unbalanced"),
        (Count(ace_side_count=True), "ace_already_counted"),
    ],
)
def test_a_count_that_cannot_be_kept_is_refused(count, code):
    assert code_of(count.check) == code


@pytest.mark.parametrize(
    ("cards", "upcard", "count", "basic", "offered", "play"),
    [
        ("T 6", "K", 0, "hit", "hit stand double", "stand"),
        ("T 6", "K", -1, "hit", "hit stand double", "hit"),
        ("T 6", "K", 5, "surrender hit", FIRST_TWO, "surrender"),
        ("T 5", "K", -1, "surrender hit", FIRST_TWO, "hit"),
        ("T 3 2", "K", 4, "surrender hit", "hit stand", "stand"),
        ("5 4", "2", 1, "hit", "hit stand double", "double"),
        ("2 3 4", "2", 1, "hit", "hit stand", "hit"),
        ("5 5", "T", 4, "hit", FIRST_TWO, "double"),
        ("7 7", "T", 3, "hit", FIRST_TWO, "surrender"),
        ("8 8", "9", 6, "split surrender hit", FIRST_TWO, "split"),
        ("8 8", "T", 0, "split hit", "hit stand double", "stand"),
        ("K Q", "6", 4, "stand", FIRST_TWO, "split"),
        ("K Q", "6", 4, "stand", "hit stand", "stand"),
    ],
)
def test_an_index_set_is_followed(cards, upcard, count, basic, offered, play):
    book = Playbook(ILLUSTRIOUS_18 + SURRENDERS)
    assert book.choose(cards.split(), upcard, count, basic.split(), offered.split()).play == play


def test_insurance_needs_a_row():
    assert [Playbook(ILLUSTRIOUS_18).insures(count) for count in (2, 3)] == [False, True]
    assert not Playbook().insures(20)


def test_a_hand_has_one_row_for_surrender_and_one_for_its_play():
    check_indices(ILLUSTRIOUS_18 + SURRENDERS)
    assert code_of(lambda: check_indices(SURRENDERS * 2)) == "repeated_index_row"


def test_a_back_counter_enters_at_one_count_and_leaves_at_another():
    ramp = Ramp((RampStep(1, 10), RampStep(3, 40, hands=2)), sit_out_below=0, enter_at=2)
    assert [ramp.step_at(count).bet for count in (-4, 2, 3, 9)] == [10, 10, 40, 40]
    assert [ramp.plays(count, playing=False) for count in (1, 2)] == [False, True]
    assert [ramp.plays(count, playing=True) for count in (-1, 0)] == [False, True]
