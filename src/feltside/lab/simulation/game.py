"""A question as the kernels read it: one record, which costs a single pointer to pass."""

from typing import Any, Final

import numpy as np

from feltside.blackjack.counting.systems import LARGEST_COUNT
from feltside.blackjack.rules.counting import full_shoe
from feltside.blackjack.rules.payouts import hand_net
from feltside.lab.jit import inline_kernel
from feltside.lab.questions import SimulationQuestion
from feltside.lab.simulation.choices import (
    ACE,
    CARDS,
    CHOICES_SHAPE,
    NEVER,
    PAIR,
    choice_table,
    plus,
    points,
)

TENTHS: Final = 10
"""Results are in tenths of the bet, which makes every payout whole."""
MOST_WON: Final = 2 * (8 * TENTHS + TENTHS // 2)
"""Or lost: two boxes, each insured, and split into four hands that double."""
SAT_OUT: Final = 2 * MOST_WON + 1
COLUMNS: Final = SAT_OUT + 1
"""Rounds are tallied in cells: a row for each count, and a column for each result or `SAT_OUT`."""
OTHERS, PLAYER = 0, 1

Game = Any
_GAME: Final = np.dtype(
    [
        ("cards", "i8"),
        ("cut", "i8"),
        ("hole_card", "?"),
        ("original_bets_only", "?"),
        ("hit_split_aces", "?"),
        ("blackjack", "i8"),
        ("charlie", "i8"),  # More cards than a hand can hold, where there is no such rule.
        ("max_hands", "u1", CARDS),  # By the pair's card.
        ("other_players", "i8"),
        # The count. Tags are doubled, to be whole.
        ("tags", "i8", CARDS),
        ("starting_count", "i8"),
        ("ace_weight", "i8"),
        ("balanced", "?"),
        ("truncates", "?"),
        ("judged_cards", "i2", 8 * 52 + 2),  # By the cards unseen.
        # The ramp, by row. Row 0 is the lowest count.
        ("lowest_count", "i8"),
        ("rows", "i8"),
        ("stay_from", "i8"),
        ("enter_from", "i8"),
        ("boxes", "u1", 2 * NEVER),
        ("fresh", "u1", 8 * 52),
        ("plus", "u1", (PAIR, CARDS)),
        ("points", "u1", PAIR),
        ("dealer_draws", "u1", PAIR),
        ("choices", "i2", (2, *CHOICES_SHAPE)),  # For `OTHERS` and the `PLAYER`.
    ],
    align=True,
)


def game_for(question: SimulationQuestion) -> Game:
    rules, count, ramp = question.rules, question.strategy.count, question.ramp
    game: Game = np.zeros(1, _GAME).view(np.recarray)[0]
    game.cards, game.cut, game.hole_card = 52 * rules.decks, rules.cut, rules.hole_card
    game.original_bets_only, game.hit_split_aces = rules.original_bets_only, rules.hit_split_aces
    game.blackjack, game.charlie = hand_net(TENTHS, "blackjack", rules), rules.charlie or NEVER
    game.max_hands = [rules.hand_limit(aces=card == 0) for card in range(CARDS)]
    game.other_players = question.other_players

    game.tags = [2 * tag for tag in count.tags]
    game.starting_count, game.ace_weight = count.starting_count(rules.decks), 2 * count.ace_weight
    game.balanced, game.truncates = count.balanced, count.rounding == "truncate"
    game.judged_cards = [count.judged_cards(cards) for cards in range(len(game.judged_cards))]

    counts = _counts_possible(question)
    game.lowest_count, game.rows = counts.start, len(counts)
    game.stay_from = sum(not ramp.plays(each, playing=True) for each in counts)
    game.enter_from = sum(not ramp.plays(each, playing=False) for each in counts)
    game.boxes[: len(counts)] = [ramp.step_at(each).hands for each in counts]

    game.fresh[: game.cards] = np.repeat(range(CARDS), full_shoe(rules.decks))
    game.plus = [[plus(hand, card) for card in range(CARDS)] for hand in range(PAIR)]
    game.points = [points(hand) for hand in range(PAIR)]
    game.dealer_draws = [rules.dealer_draws(points(hand), hand >= ACE) for hand in range(PAIR)]
    game.choices[PLAYER] = choice_table(rules, question.strategy.indices)
    if question.other_players:
        game.choices[OTHERS] = choice_table(rules, ())
    return game


def _counts_possible(question: SimulationQuestion) -> range:
    """Beyond the largest count that an index or a ramp can name, all counts are alike."""
    count, decks = question.strategy.count, question.rules.decks
    if count.balanced:
        # Judging the decks can leave out a third of the cards.
        middle, reach = 0, 78 * (max(map(abs, count.tags)) + abs(count.ace_weight))
    else:
        tags = sum(
            abs(tag) * cards for tag, cards in zip(count.tags, full_shoe(decks), strict=True)
        )
        middle, reach = count.starting_count(decks), tags + 4 * decks * abs(count.ace_weight)
    lowest = min(max(middle - int(reach) - 1, -NEVER), LARGEST_COUNT)
    return range(lowest, max(min(middle + int(reach) + 1, LARGEST_COUNT), lowest) + 1)


@inline_kernel
def row_of(game: Game, seen: int, unseen: int, spare_aces: int) -> int:
    """`Count.convert`, as a row. `seen` is the sum of doubled tags, and `spare_aces` in 13ths."""
    count, per = 13 * (2 * game.starting_count + seen) + game.ace_weight * spare_aces, 26
    if game.balanced:
        count, per = 52 * count, 26 * game.judged_cards[unseen]
    if game.truncates and count < 0:
        count += per - 1
    return min(max(count // per - game.lowest_count, 0), game.rows - 1)
