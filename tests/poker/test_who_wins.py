import pytest

from feltside.poker.hand.showdown import who_wins
from feltside.poker.hand.state import HoleCards, ShowdownQuestion
from tests.poker.kitchen import refused


def verdict(board, *hands):
    shown = tuple(HoleCards(seat, tuple(hand.split())) for seat, hand in enumerate(hands, 1))
    return who_wins(ShowdownQuestion(tuple(board.split()), shown[::-1]))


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
