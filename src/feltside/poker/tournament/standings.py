"""Places and winnings, from who has chips and the order in which the others went out."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from feltside.game import PlayerId
from feltside.poker.amounts import Chips, divide
from feltside.poker.tournament.icm import chip_deal, icm_deal
from feltside.poker.tournament.state import PrizeDeal


class Entrant(NamedTuple):
    player: PlayerId
    chips: Chips
    went_out: tuple[int, Chips] = (0, 0)
    """When they last went out, and their stack just before. Equal ones share their places."""


class Standings:
    """`entrants` are in the order that places an odd cent, and `prizes` has one for each."""

    def __init__(
        self,
        entrants: Sequence[Entrant],
        prizes: Sequence[int],
        deal: PrizeDeal | None = None,
        *,
        started: bool = True,
    ) -> None:
        self.prizes = prizes
        self.survivors = [each for each in entrants if each.chips]
        self._out = [each for each in entrants if not each.chips]
        self._deal = deal
        self._decided = deal is not None or (started and len(self.survivors) == 1)

    def finishers(self) -> list[tuple[int, list[PlayerId]]]:
        """Each place that is decided, best first, with those who share it."""

        def standing(entrant: Entrant) -> tuple[Chips, tuple[int, Chips]]:
            return entrant.chips, (0, 0) if entrant.chips else entrant.went_out

        left, out = self.survivors, self._out
        placed, place = (left + out, 1) if self._decided else (out, len(left) + 1)
        places = []
        for _, tied in groupby(sorted(placed, key=standing, reverse=True), standing):
            places.append((place, players := [each.player for each in tied]))
            place += len(players)
        return places

    def places(self) -> dict[PlayerId, int]:
        return {player: place for place, players in self.finishers() for player in players}

    def deal(self, method: Literal["icm", "chips"]) -> dict[PlayerId, int]:
        """What each player left would take."""
        if not (left := self.survivors):
            return {}
        share = icm_deal if method == "icm" else chip_deal
        amounts = share([each.chips for each in left], self.prizes[: len(left)])
        return {each.player: amount for each, amount in zip(left, amounts, strict=True)}

    def winnings(self) -> dict[PlayerId, int]:
        """The whole pool. Until it is decided, those left count as if they had made a chip deal."""
        amounts = dict(self._deal.prizes) if self._deal else self.deal("chips")
        for place, players in self.finishers():
            if players[0] not in amounts:
                together = sum(self.prizes[place - 1 : place - 1 + len(players)])
                amounts.update(zip(players, divide(together, [1] * len(players)), strict=True))
        return amounts
