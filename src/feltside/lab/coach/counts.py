"""A player's own count and indices, as the coach reads them out."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.blackjack.counting.indices import INSURANCE, IndexRow
from feltside.blackjack.counting.strategy import Strategy
from feltside.blackjack.counting.systems import RANK_NAMES, Count
from feltside.blackjack.round.record import Decision
from feltside.blackjack.rules.hand import value_of
from feltside.lab.coach.lessons import CountReading
from feltside.lab.wording import name_total, signed


def name_count(count: Count, value: int) -> str:
    return f"a {'true' if count.balanced else 'running'} count of {signed(value)}"


def name_index(row: IndexRow) -> str:
    """ "stand at 0 or more, and otherwise hit"."""
    above, below = ("play on" if play == "play" else play for play in (row.at_or_above, row.below))
    return f"{above} at {signed(row.index)} or more, and otherwise {below}"


def read_count(count: Count, decks: int, unseen: Sequence[int]) -> CountReading:
    running = count.running(decks, unseen)
    true = round(running * 52 / max(sum(unseen), 1), 1) if count.balanced else None
    return CountReading(count.title, running, true)


def rows_for(strategy: Strategy, decision: Decision) -> Strategy:
    """Only what bears on one decision, which is small enough to keep with a mistake."""
    upcard, first = (RANK_NAMES[value_of(c) - 1] for c in (decision.upcard, decision.cards[0]))
    hands = (INSURANCE, name_total(decision.cards), f"pair {first}")
    rows = tuple(row for row in strategy.indices if row.upcard == upcard and row.hand in hands)
    return replace(strategy, indices=rows, ramp=None)
