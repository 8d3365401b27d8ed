"""A bankroll as a random walk with drift, which is close when it holds many bets."""

from math import erfc, exp, log, pi, sqrt
from typing import Final, NamedTuple

_LARGEST_EXPONENT: Final = 500


class Walk(NamedTuple):
    mean: float
    variance: float
    """Both are for one round."""

    def lifetime_risk(self, bankroll: float) -> float:
        return exp(-2 * self.mean * bankroll / self.variance) if self.mean > 0 else 1.0

    def bankroll_for(self, risk: float) -> float:
        """What a winning player needs for this lifetime risk."""
        return -log(risk) * self.variance / (2 * self.mean)

    def chance_below(self, level: float, bankroll: float, rounds: float) -> float:
        """Of ending at or under `level`. Ruin ends play, so at level 0 it is the risk of ruin."""
        drift, width = self.mean * rounds, sqrt(2 * self.variance * rounds)
        ends_below = erfc((bankroll + drift - level) / width) / 2
        # The walks that would end higher but touch zero on the way, by reflection.
        exponent = -2 * self.mean * bankroll / self.variance
        far = (bankroll - drift + level) / width
        if exponent < _LARGEST_EXPONENT:
            return min(1.0, ends_below + exp(exponent) * erfc(far) / 2)
        return min(1.0, ends_below + exp(exponent - far**2) / (2 * far * sqrt(pi)))

    def percentile(self, share: float, bankroll: float, rounds: float) -> float:
        if not rounds:
            return bankroll
        if self.chance_below(0, bankroll, rounds) >= share:
            return 0
        low, high = 0.0, bankroll + abs(self.mean) * rounds + 5 * sqrt(self.variance * rounds)
        for _ in range(32):
            middle = (low + high) / 2
            if self.chance_below(middle, bankroll, rounds) < share:
                low = middle
            else:
                high = middle
        return high
