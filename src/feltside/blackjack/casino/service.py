"""A player's standing with the waitress, and what the drinks do."""

from bisect import bisect_right
from typing import Final

from msgspec.structs import replace

from feltside.blackjack.casino.casinos import Drink
from feltside.blackjack.casino.waitress_lines import Line
from feltside.game import Millis, Row, Value
from feltside.money import Cents

_STAGES_FROM: Final = (60, 170, 300, 450)
_MOST_ALCOHOL: Final = 600
_WEARS_OFF_EVERY: Final[Millis] = 4_000
"""A hundredth of a drink: a whole one in under seven minutes."""


class WaitressVisit(Value, frozen=True):
    """The waitress is at this player's side."""

    line: Line
    tip: Cents = 0


class Service(Row, frozen=True):
    """One player's standing with the waitress."""

    wanted: bool = True
    drink: str | None = None
    refills: bool = False
    served: int = 0
    rounds_to_visit: int = 2
    visit: WaitressVisit | None = None
    alcohol: int = 0
    """Hundredths of a standard drink, as of `measured_at`."""
    measured_at: Millis = 0


def tipsiness(service: Service) -> int:
    """0 is sober. From 1 to 4, buttons blur, drift, change colour and swap places."""
    return bisect_right(_STAGES_FROM, service.alcohol)


def sobers_at(service: Service) -> tuple[Millis, ...]:
    """When each stage that has been reached wears off, soonest first."""
    reached = _STAGES_FROM[: tipsiness(service)]
    return tuple(
        service.measured_at + (service.alcohol - stage + 1) * _WEARS_OFF_EVERY
        for stage in reversed(reached)
    )


def sobered(service: Service, now: Millis) -> Service:
    worn = max(now - service.measured_at, 0) // _WEARS_OFF_EVERY
    return replace(
        service,
        alcohol=max(service.alcohol - worn, 0),
        measured_at=service.measured_at + worn * _WEARS_OFF_EVERY,
    )


def alcohol_after(service: Service, drink: Drink) -> int:
    return min(max(service.alcohol + drink.strength, 0), _MOST_ALCOHOL)
