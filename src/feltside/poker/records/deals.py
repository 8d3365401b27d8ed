"""What each player left in a tournament would take in a deal."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from feltside.game import PlayerId, Value
from feltside.poker import standings
from feltside.poker.amounts import Chips
from feltside.poker.handlers.ending import counted_standings, why_not_agree_deal
from feltside.poker.night.currency import Currency
from feltside.poker.state import PokerState
from feltside.poker.tournament.icm import MOST_IN_A_DEAL
from feltside.refusal import refuse


class CountedStacks(Value, frozen=True):
    stacks: Annotated[dict[PlayerId, Chips], Meta(max_length=MOST_IN_A_DEAL)]


class DealShare(Value, frozen=True):
    player: PlayerId
    name: str
    chips: int
    prizes: dict[Literal["icm", "chips"], int]


class DealOptions(Value, frozen=True):
    currency: Currency
    to_share: int
    shares: list[DealShare]


def deal_options(state: PokerState, stacks: Mapping[PlayerId, Chips] | None = None) -> DealOptions:
    """Real chips that have not been counted are taken to be equal."""
    refuse(why_not_agree_deal(state))
    field = counted_standings(state, stacks) if stacks else standings.tournament_standings(state)
    icm, by_chips, names = (
        field.deal("icm"),
        field.deal("chips"),
        state.labels(standings.entrants(state)),
    )
    shares = [
        DealShare(player, names[player], chips, {"icm": icm[player], "chips": by_chips[player]})
        for player, chips, _ in field.survivors
    ]
    return DealOptions(state.currency, sum(icm.values()), shares)
