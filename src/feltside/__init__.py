"""Feltside: a card room that runs with one command and plays in a browser.

As a library it answers questions about blackjack:

>>> import feltside
>>> round(feltside.edge(feltside.Rules(decks=2, dealer_hits_soft_17=True)), 2)
0.38
"""

from typing import TYPE_CHECKING

__all__ = [
    "ILLUSTRIOUS_18",
    "Count",
    "IndexRow",
    "Odds",
    "Plan",
    "PlanStakes",
    "Ramp",
    "RampStep",
    "Refusal",
    "Removal",
    "Rules",
    "SideBetOdds",
    "SimulationResult",
    "StrategyChart",
    "chart",
    "edge",
    "indices",
    "odds",
    "plan",
    "read_indices",
    "removal",
    "side_bet",
    "simulate",
    "write_indices",
]

if TYPE_CHECKING:
    from feltside.blackjack.counting.indices import ILLUSTRIOUS_18, IndexRow
    from feltside.blackjack.counting.strategy import Ramp, RampStep
    from feltside.blackjack.counting.systems import Count
    from feltside.blackjack.rules.house_rules import Rules
    from feltside.lab.counting.plans import Plan, PlanStakes
    from feltside.lab.counting.questions import Removal
    from feltside.lab.questions import Odds, SimulationResult, StrategyChart
    from feltside.lab.side_bets import SideBetOdds
    from feltside.library import (
        chart,
        edge,
        indices,
        odds,
        plan,
        read_indices,
        removal,
        side_bet,
        simulate,
        write_indices,
    )
    from feltside.refusal import Refusal
else:
    # Every command imports this package, and few of them need the lab.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'feltside' has no attribute {name!r}")
        from feltside import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
