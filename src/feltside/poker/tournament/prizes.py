"""How a pool is shared among the places."""

from functools import lru_cache
from typing import Final

from feltside.game import Value
from feltside.poker.amounts import divide
from feltside.poker.tournament.settings import hundredths


class UsualPrizes(Value, frozen=True):
    from_players: int
    percentages: tuple[float, ...]


USUAL_PRIZES: Final = (
    UsualPrizes(2, (100,)),
    UsualPrizes(5, (65, 35)),
    UsualPrizes(7, (50, 30, 20)),
)


def usual_prize_percentages(players: int) -> tuple[float, ...]:
    reached = [usual for usual in USUAL_PRIZES if usual.from_players <= players]
    return (reached or USUAL_PRIZES[:1])[-1].percentages


@lru_cache(maxsize=2048)
def prize_ladder(pool: int, percentages: tuple[float, ...], players: int) -> tuple[int, ...]:
    """One for each place. With fewer players than prizes, the others grow in proportion."""
    paid = divide(pool, hundredths(percentages[:players]))
    return (*paid, *[0] * (players - len(paid)))
