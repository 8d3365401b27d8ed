"""A chart and a set of indices, as a table of what to do with each hand at each count.

Here a card is its value less one. A hand is its hard total, plus `ACE` if it has an ace that can
still count 11; or `PAIR` plus the card of a pair.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import Final

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.counting.indices import IndexRow
from feltside.blackjack.counting.playbook import Playbook
from feltside.blackjack.counting.systems import LARGEST_COUNT, RANK_NAMES
from feltside.blackjack.rules.hand import Hand, is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.rules.plays import legal_plays, obstacles
from feltside.lab.composition import VALUE_RANKS
from feltside.lab.exact.chart import basic_plays, strategy_chart
from feltside.lab.exact.hands import HANDS

CARDS: Final = 10
ACE: Final = 32
PAIR: Final = 2 * ACE
BUST: Final = 22

STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE = range(6)
_CODES: Final = {
    "stand": STAND,
    "hit": HIT,
    "double": DOUBLE,
    "split": SPLIT,
    "surrender": SURRENDER,
}

# The moments of a round at which there is a choice. Declining an offer is `STAND`.
INSURANCE, BEFORE_PEEK, FIRST, AFTER_SPLIT, AFTER_LAST_SPLIT, THREE_CARDS = range(6)
MOST_CARDS: Final = 6
"""A longer hand is played as one of this many cards, which is the most before a Charlie."""
MOMENTS: Final = THREE_CARDS + MOST_CARDS - 2

MOST_INDICES: Final = 4
"""A pair and its total can each have two rows."""
NEVER: Final = LARGEST_COUNT + 1
CHOICES_SHAPE: Final = (MOMENTS, CARDS, PAIR + CARDS, 2 * MOST_INDICES + 1)
"""By moment, upcard and hand: a play, then by turns a rising index and the play from there up."""


def plus(hand: int, card: int) -> int:
    hard = hand % ACE + card + 1
    return hard + ACE if hard <= 11 and (hand >= ACE or card == 0) else min(hard, BUST)


def points(hand: int) -> int:
    return hand - ACE + 10 if hand >= ACE else hand


@cache
def _examples() -> dict[tuple[int, int], tuple[str, ...]]:
    """Some cards for each size and hand that has a choice. An ace comes last, so is never split."""
    examples = {}
    for counts in HANDS.counts[
        (HANDS.size >= 2) & (HANDS.size <= MOST_CARDS) & (HANDS.points < 21)
    ]:
        cards = tuple(VALUE_RANKS[card] for card in np.repeat(range(CARDS), counts)[::-1])
        total, soft = total_of(cards)
        hand = total + soft * (ACE - 10)
        examples[len(cards), PAIR + value_of(cards[0]) - 1 if is_pair(cards) else hand] = cards
    return examples


def _offers(rules: Rules, cards: tuple[str, ...], upcard: str) -> Iterator[tuple[int, set[str]]]:
    """Each moment at which these cards can be held, with the plays that are legal then."""

    def legal(hands: int) -> set[str]:
        blocked = obstacles(rules, Hand(1, cards, from_split=hands > 1), hands, 1, upcard)
        return {play for play, obstacle in blocked.items() if obstacle is None}

    if len(cards) > 2:
        yield THREE_CARDS + len(cards) - 3, {"hit", "stand"}
        return
    if rules.asks_before_peek(value_of(upcard)):
        yield BEFORE_PEEK, set(legal_plays(rules, cards, upcard))
    yield FIRST, legal(1)
    yield AFTER_SPLIT, legal(2)
    yield AFTER_LAST_SPLIT, legal(rules.max_hands)


@lru_cache(maxsize=8)
def choice_table(rules: Rules, rows: tuple[IndexRow, ...]) -> NDArray[np.int16]:
    chart, playbook = strategy_chart(rules), Playbook(rows)
    table = np.full(CHOICES_SHAPE, NEVER, dtype=np.int16)
    table[..., 0] = STAND
    indices: dict[tuple[str, str], list[int]] = {}
    for row in rows:
        indices.setdefault((row.hand, row.upcard), []).append(row.index)

    def fill(cell: NDArray[np.int16], at: list[int], play_at: Callable[[int], int]) -> None:
        written = [play_at(-NEVER)]
        for index in sorted(at):
            if (play := play_at(index)) != written[-1]:
                written += index, play
        cell[: len(written)] = written

    def play_at(moment: int, cards: tuple[str, ...], up: str, offered: set[str], count: int) -> int:
        play = playbook.choose(cards, up, count, basic_plays(chart, cards, up), offered).play
        return STAND if moment == BEFORE_PEEK and play != "surrender" else _CODES[play]

    insuring = indices.get(("insurance", "A"), [])
    fill(table[INSURANCE, 0, 0], insuring, lambda count: INSURE * playbook.insures(count))
    for (_, hand), cards in _examples().items():
        total, soft = total_of(cards)
        names = [f"{'soft' if soft else 'hard'} {total}"]
        names += [f"pair {RANK_NAMES[hand - PAIR]}"] if hand >= PAIR else []
        for upcard, up in enumerate(VALUE_RANKS):
            at = [index for name in names for index in indices.get((name, RANK_NAMES[upcard]), ())]
            for moment, offered in _offers(rules, cards, up):
                fill(table[moment, upcard, hand], at, partial(play_at, moment, cards, up, offered))
    return table
