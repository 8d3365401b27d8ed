"""What a player says they play: a count, index plays and a bet ramp."""

from itertools import pairwise
from typing import Annotated, Final

from msgspec import Meta

from feltside.blackjack.counting.indices import Indices, check_indices
from feltside.blackjack.counting.systems import Count, CountValue
from feltside.game import Value
from feltside.refusal import Refusal

LARGEST_BET: Final = 10**9
MOST_STEPS: Final = 64


class RampStep(Value, frozen=True):
    count: CountValue
    """It holds from this count up to the next step's. The first step holds below its count too."""
    bet: Annotated[int, Meta(ge=1, le=LARGEST_BET)]
    """On each hand: cents at a table and in a plan, and any unit in a simulation."""
    hands: Annotated[int, Meta(ge=1, le=2)] = 1


class Ramp(Value, frozen=True):
    steps: Annotated[tuple[RampStep, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    """By rising count."""
    sit_out_below: CountValue | None = None
    enter_at: CountValue | None = None
    """After a shuffle, or after sitting out, the player watches until the count reaches this."""

    def check(self) -> None:
        if any(low.count >= high.count for low, high in pairwise(self.steps)):
            raise Refusal("A ramp's counts must rise from step to step.", code="ramp_out_of_order")
        leave, enter = self.sit_out_below, self.enter_at
        if leave is not None and enter is not None and enter < leave:
            raise Refusal(
                f"You cannot enter at {enter} and sit out below {leave}. Enter at {leave} or more.",
                code="enters_below_sitting_out",
            )

    def step_at(self, count: int) -> RampStep:
        return next((step for step in reversed(self.steps) if step.count <= count), self.steps[0])

    def plays(self, count: int, playing: bool) -> bool:
        """Whether to bet. `playing` is whether the player bet on this shoe's last round."""
        least = self.sit_out_below if playing or self.enter_at is None else self.enter_at
        return least is None or count >= least


class Strategy(Value, frozen=True):
    """With no indices and no ramp it is basic strategy, with any bet."""

    count: Count = Count()
    indices: Indices = ()
    ramp: Ramp | None = None

    def check(self) -> None:
        self.count.check()
        check_indices(self.indices)
        if self.ramp:
            self.ramp.check()
