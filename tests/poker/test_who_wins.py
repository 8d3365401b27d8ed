import pytest

from feltside.poker.hand.showdown import who_wins
from feltside.poker.hand.state import HoleCards, ShowdownQuestion
from tests.poker.kitchen import refused


def verdict(board, *hands, variant="holdem", more=()):
    shown = tuple(HoleCards(seat, tuple(hand.split())) for seat, hand in enumerate(hands, 1))
    more = tuple(tuple(each.split()) for each in more)
    return who_wins(ShowdownQuestion(tuple(board.split()), shown[::-1], variant, more))


def test_the_board_plays():
    assert verdict("AS KS QS JS TS", "2H 2D", "AH AD").ranking == [[1, 2]]


def test_the_wheel_is_the_lowest_straight():
    assert verdict("2S 3H 4D 5C KD", "AH 9D", "6H 9C", "KS KH").ranking == [[2], [1], [3]]


def test_a_third_pair_is_no_kicker():
    assert verdict("KS KH 9D 9C 5S", "4H 4D", "6H 2C").ranking == [[2], [1]]


def test_the_sixth_card_does_not_play():
    assert verdict("AS AH KD QC JS", "9H 2D", "8H 7C").ranking == [[1, 2]]


@pytest.mark.parametrize(
    ("board", "hand", "name", "ranks"),
    [
        ("2S 4H 9D JC KD", "AH 7C", "High card, ace", "AKJ97"),
        ("2S 6H 9D JC KD", "6C 7C", "A pair of sixes", "66KJ9"),
        ("2S 6H 9D JC KD", "6C 9C", "Two pair, nines and sixes", "9966K"),
        ("2S 6H 9D JC KD", "2C 2D", "Three twos", "222KJ"),
        ("2S 3H 4D 5C KD", "AH 9D", "A straight, five high", "5432A"),
        ("2D 6D 9D JC KD", "3D AC", "A flush, king high", "K9632"),
        ("2S 2H 9D KC KD", "2C 7C", "A full house, twos full of kings", "222KK"),
        ("2S 2H 9D JC KD", "2C 2D", "Four twos", "2222K"),
        ("2S 3S 4S 5S KD", "AS 9D", "A straight flush, five high", "5432A"),
        ("AS KS QS JS 2D", "TS 9S", "A royal flush", "AKQJT"),
    ],
)
def test_each_hand_is_named_with_its_best_five(board, hand, name, ranks):
    (named,) = verdict(board, hand).hands
    assert (named.name, "".join(card[0] for card in named.best_five)) == (name, ranks)
    assert set(named.best_five) <= {*board.split(), *hand.split()}


@pytest.mark.parametrize(
    ("board", "hand", "code", "naming"),
    [
        ("AS KS QS JS TS", "AS 2D", "card_entered_twice", ""),
        ("AS KS QS JS", "2C 2D", "wrong_board_size", "4"),
        ("AS KS QS JS TS", "2C", "wrong_hand_size", "1"),
        ("AS KS QS JS TS", "2C 1D", "not_a_card", ""),
    ],
)
def test_impossible_cards_are_refused(board, hand, code, naming):
    with refused(code, naming):
        verdict(board, hand)


def test_a_ten_may_be_typed_as_people_type_it():
    (named,) = verdict("as Ks q♠ JS 2d", "10s 10H").hands
    assert (named.name, named.best_five[-1]) == ("A royal flush", "TS")
    with refused("card_entered_twice", "TS"):
        verdict("AS KS QS JS 2D", "10s TS")


@pytest.mark.parametrize(
    ("variant", "board", "better", "worse"),
    [
        ("omaha", "AS KS 8S 4S 2D", "2H 2C 9D JD", "QS JH 7D 3C"),
        ("five_card_omaha", "AS KS 8S 4S 2D", "2H 2C 9D JD 6C", "QS QH QD QC 3C"),
        ("pineapple", "AS KS 8S 4S 2D", "QS JH", "2H 2C"),
        ("stud", "", "2S 3S 4S 5S 9S KD KH", "AH AD AC 7H 8D JC QC"),
        ("razz", "", "AS 2S 3S 4S 5S KD KH", "AH 2H 3D 4D 6C QC JC"),
        ("razz", "", "AS AH 2S 2H 3S 3H 4S", "KS KH QS QH JS JH TS"),
        ("five_card_draw", "", "2S 2H 3D 4C 5S", "AS KH QD JC 9S"),
        ("deuce_to_seven_single_draw", "", "KS QH JD TC 8S", "AS 2H 3D 4C 5S"),
        ("deuce_to_seven_triple_draw", "", "8S 6H 4D 3C 2S", "7H 5H 4H 3H 2H"),
    ],
)
def test_each_variant_reads_hands_its_own_way(variant, board, better, worse):
    assert verdict(board, better, worse, variant=variant).ranking == [[1], [2]]


def test_in_deuce_to_seven_the_wheel_is_only_ace_high():
    found = verdict("", "AS 2H 3D 4C 5S", "2S 2D 3H 4H 5H", variant="deuce_to_seven_single_draw")
    assert [(each.seat, each.name) for each in found.hands] == [
        (1, "A-5-4-3-2 low"),
        (2, "A pair of twos"),
    ]


def test_a_low_is_eight_or_better_and_in_omaha_takes_two_hole_cards():
    hands = ("AH 2H KD KC", "AD 9D QH QC", "AC 2C 9H 9C")
    found = verdict("3S 5H 8D 4C KS", *hands, variant="omaha_hi_lo")
    assert (found.low, found.low_hands[0].name) == ([[1, 3]], "5-4-3-2-A low")
    assert verdict("3S 5H 9S JC KS", *hands, variant="omaha_hi_lo").low == []


def test_boards_that_are_run_twice_share_only_the_cards_in_the_same_places():
    found = verdict("2S 7H KD 8C QS", "QH JH", "TD 9C", more=["2S 7H KD TS 3C"])
    assert (found.ranking, found.more_boards[0].ranking) == ([[1], [2]], [[2], [1]])
    with refused("card_entered_twice", "QS"):
        verdict("2S 7H KD 8C QS", "QH JH", more=["2S 7H KD QS 3C"])


def test_when_studs_deck_runs_short_everyone_plays_the_last_card():
    found = verdict("9S", "2S 3S 4S 5S KD KH", "AH AD AC 7H 8D JC", variant="stud")
    assert found.hands[0].name == "A flush, nine high"
