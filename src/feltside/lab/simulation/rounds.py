"""Any round, played card by card: several boxes, splits, a shoe that runs dry."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from feltside.lab.jit import Signed, U, inline_kernel, lean_kernel
from feltside.lab.simulation.choices import (
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    BEFORE_PEEK,
    BUST,
    DOUBLE,
    FIRST,
    HIT,
    INSURANCE,
    INSURE,
    MOST_CARDS,
    NEVER,
    PAIR,
    SPLIT,
    STAND,
    SURRENDER,
    THREE_CARDS,
)
from feltside.lab.simulation.game import COLUMNS, MOST_WON, SAT_OUT, TENTHS, Game, row_of
from feltside.lab.simulation.shoes import GOLDEN, Shoe, draw, new_shoe

Cells = NDArray[np.uint32]

_HALF: Final = TENTHS // 2
_CHARLIE: Final = 31
"""The points of a hand that has already won."""
_INSURED: Final = 1 << 8
"""A flag on a box's stakes."""


@lean_kernel
def _choose_by_count(game: Game, shoe: Shoe, who: int, moment: int, upcard: int, hand: int) -> int:
    cell = game.choices[who, moment, upcard, hand]
    row = row_of(game, shoe.seen, shoe.end - shoe.place + shoe.hidden, 0)
    at = 0
    while at + 1 < len(cell) and cell[at + 1] <= row + game.lowest_count:
        at += 2
    return cell[at]  # type: ignore[no-any-return]


@inline_kernel
def _choose(game: Game, shoe: Shoe, box: int, moment: int, upcard: int, hand: int) -> int:
    at = U(box >= game.other_players), U(moment), U(upcard), U(hand)
    if game.choices[at][1] == NEVER:
        return game.choices[at][0]  # type: ignore[no-any-return]
    return _choose_by_count(game, shoe, *at)


@inline_kernel
def _two_cards(game: Game, first: int, second: int) -> int:
    return game.plus[game.plus[0, first], second]  # type: ignore[no-any-return]


@inline_kernel
def _play_box(game: Game, shoe: Shoe, box: int, upcard: int) -> bool:
    """Leaves its stakes, and a byte for each hand: its stake, or none if it bust, and its points.

    Returns whether the dealer has a hand to beat.
    """
    first, second = U(shoe.firsts[box]), U(shoe.seconds[box])
    hands, played, stakes, standing, contested = 1, 0, 0, 0, False
    while played < hands:
        moment = FIRST
        if hands > 1:
            second = draw(game, shoe)
            moment = AFTER_SPLIT if hands < game.max_hands[first] else AFTER_LAST_SPLIT
        hand = _two_cards(game, first, second)
        play = STAND
        if first == second or hands == 1 or first != 0 or game.hit_split_aces:
            cell = PAIR + Signed(first) if first == second else Signed(hand)
            play = _choose(game, shoe, box, moment, upcard, cell)
        if play == SPLIT:
            hands += 1
            continue
        if play == SURRENDER:
            shoe.won[box] -= _HALF
            return False
        stake, cards = 1 + (play == DOUBLE), 2
        while play != STAND:
            hand, cards = game.plus[hand, draw(game, shoe)], cards + 1
            if play != HIT or cards == game.charlie:
                break
            play = _choose(
                game, shoe, box, THREE_CARDS + min(cards, MOST_CARDS) - 3, upcard, Signed(hand)
            )
        played += 1
        stakes += stake
        points = _CHARLIE if cards == game.charlie else game.points[hand]
        standing = standing << 8 | stake * (hand != BUST) << 5 | points
        contested |= (hand != BUST) & (points != _CHARLIE)
    shoe.stakes[box] += stakes
    shoe.standing[box] = standing
    return contested


@lean_kernel
def play_round(game: Game, shoe: Shoe, boxes: int) -> None:
    """Deal from `shoe.place`, and leave what each box won in `shoe.won`."""
    shoe.round_start, shoe.hidden = shoe.place, game.hole_card
    upcard = hole = U(0)
    for dealt in range(2 * boxes + 1 + game.hole_card):
        card = draw(game, shoe)
        if dealt < boxes:
            shoe.firsts[U(dealt)] = card
        elif dealt == boxes:
            upcard = card
        elif dealt <= 2 * boxes:
            shoe.seconds[U(dealt - boxes - 1)] = card
        else:
            hole = card
            shoe.seen -= game.tags[hole]

    peeked = game.hole_card and game.points[_two_cards(game, upcard, hole)] == 21
    naturals, contested = 0, False
    for box in range(boxes):
        first, second = U(shoe.firsts[box]), U(shoe.seconds[box])
        hand = _two_cards(game, first, second)
        naturals |= (game.points[hand] == 21) << box
        insures = (
            upcard == 0 and _choose(game, shoe, box, Signed(INSURANCE), upcard, Signed(0)) == INSURE
        )
        cell = PAIR + Signed(first) if first == second else Signed(hand)
        gives_up = _choose(game, shoe, box, Signed(BEFORE_PEEK), upcard, cell) == SURRENDER
        shoe.won[box], shoe.stakes[box], shoe.standing[box] = (
            -_HALF * gives_up,
            _INSURED * insures,
            0,
        )
    for box in range(boxes):
        if not shoe.won[box] and not naturals >> box & 1:
            if peeked:
                shoe.stakes[box] += 1
            else:
                contested |= _play_box(game, shoe, box, upcard)

    if game.hole_card:
        shoe.seen += game.tags[hole]
    else:
        hole = draw(game, shoe)
    dealer = _two_cards(game, upcard, hole)
    blackjack = game.points[dealer] == 21
    while contested and game.dealer_draws[dealer]:
        dealer = game.plus[dealer, draw(game, shoe)]
    for box in range(boxes):
        _settle(game, shoe, box, game.points[dealer] % BUST, blackjack, naturals >> box & 1)


@inline_kernel
def _settle(game: Game, shoe: Shoe, box: int, to_beat: int, blackjack: bool, natural: int) -> None:
    insured, stakes, standing = shoe.stakes[box] >> 8, shoe.stakes[box] & 255, shoe.standing[box]
    if blackjack:
        lost = min(stakes, 1) if game.original_bets_only else stakes
        shoe.won[box] += TENTHS * (insured - lost)
        return
    won = -stakes
    while standing:
        points, stake = standing & 31, standing >> 5 & 3
        won += stake * ((points >= to_beat) + (points > to_beat))
        standing >>= 8
    shoe.won[box] += TENTHS * won + game.blackjack * natural - _HALF * insured


@lean_kernel
def play_in_turn(
    game: Game, shoe: Shoe, key: int, cells: Cells, products: NDArray[np.int64]
) -> None:
    """Fill the cells, shoe after shoe. `products` sums one box's result times the other's."""
    shoe.place, aces, playing, first = game.cut, 0, False, game.other_players
    for index in range(len(cells)):
        if shoe.place >= game.cut:
            new_shoe(game, shoe, key)
            key, aces, playing = key + GOLDEN, game.cards // 13, False
        unseen = game.cards - shoe.place
        row = row_of(game, shoe.seen, unseen, 13 * aces - unseen)
        playing = row >= (game.stay_from if playing else game.enter_from)
        boxes = game.boxes[row] * playing
        # A table with nobody at it deals no cards, so a stand-in takes the player's box.
        play_round(game, shoe, max(first + boxes, 1))
        won = shoe.won[first]
        if boxes == 2:
            products[row] += won * shoe.won[first + 1]
            won += shoe.won[first + 1]
        cells[index] = row * COLUMNS + (MOST_WON + won if playing else SAT_OUT)
        if game.ace_weight:
            for place in range(shoe.round_start, shoe.place):
                aces -= shoe.cards[place] == 0
