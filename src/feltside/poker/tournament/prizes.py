"""How a pool is shared among the places."""

from functools import lru_cache
from typing import Final

from feltside.game import Value
from feltside.poker.amounts import divide
from feltside.poker.tournament.settings import hundredths


class UsualPrizes(Value, frozen=True):
    from_players: int
    percentages: tuple[float, ...]


def _tapering(places: int) -> tuple[float, ...]:
    """For a fifth of a large field: each place in proportion to 1 ÷ place^0.85, in tenths."""
    weights = [round(10**6 / place**0.85) for place in range(1, places + 1)]
    return tuple(tenths / 10 for tenths in divide(1000, weights))


USUAL_PRIZES: Final = (
    UsualPrizes(2, (100,)),
    UsualPrizes(5, (65, 35)),
    UsualPrizes(7, (50, 30, 20)),
    *(UsualPrizes(5 * places - 2, _tapering(places)) for places in range(4, 21)),
)


def usual_prize_percentages(players: int) -> tuple[float, ...]:
    reached = [usual for usual in USUAL_PRIZES if usual.from_players <= players]
    return (reached or USUAL_PRIZES[:1])[-1].percentages


@lru_cache(maxsize=2048)
def prize_ladder(
    pool: int, percentages: tuple[float, ...], players: int, note: int = 1
) -> tuple[int, ...]:
    """One for each place. With fewer players than prizes, the others grow in proportion.

    Each is a whole number of notes, except that first place also takes what is less than one.
    """
    paid = [notes * note for notes in divide(pool // note, hundredths(percentages[:players]))]
    if paid:
        paid[0] += pool % note
    return (*paid, *[0] * (players - len(paid)))
