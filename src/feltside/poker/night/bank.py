"""What each player has bought and cashed out. The bank does not know how chips are won."""

from typing import Literal

from msgspec.structs import replace

from feltside.game import Row
from feltside.poker.amounts import Chips

Purchase = Literal["rebuy", "re_entry", "add_on"]
"""What can be bought after a first buy-in."""


class Order(Row, frozen=True):
    kind: Purchase
    chips: Chips
    level: int | None = None
    """In a tournament, the level in which it was asked for, which is when it counts from."""


class Account(Row, frozen=True):
    bought: Chips = 0
    cashed: Chips = 0
    corrected: Chips = 0
    """Chips moved here from other players by the host, less those moved away."""
    entries: int = 0
    add_ons: int = 0
    rebuys: int = 0
    request: Order | None = None
    """What they have asked the host for."""
    played: bool = False
    """They have been dealt cards, or the like."""
    withdrawn: bool = False
    """Their tournament entry was taken back: they pay nothing, and get no place."""

    @property
    def balance(self) -> Chips:
        """The chips they would hold if they had won and lost none."""
        return self.bought - self.cashed + self.corrected

    @property
    def only_bought_in(self) -> bool:
        """Nothing has been entered for them since their first buy-in."""
        return not (self.cashed or self.corrected or self.add_ons or self.rebuys or self.withdrawn)

    def buy_in(self, chips: Chips, *, entry: bool = False) -> "Account":
        return replace(self, bought=self.bought + chips, entries=self.entries + entry)

    def buy(self, order: Order) -> "Account":
        return self._counting(order, 1)

    def refund(self, order: Order) -> "Account":
        return self._counting(order, -1)

    def correct(self, chips: Chips) -> "Account":
        return replace(self, corrected=self.corrected + chips)

    def cash_out(self, chips: Chips) -> "Account":
        return replace(self, cashed=self.cashed + chips, request=None)

    def _counting(self, order: Order, times: int) -> "Account":
        return replace(
            self,
            bought=self.bought + times * order.chips,
            entries=self.entries + times * (order.kind == "re_entry"),
            add_ons=self.add_ons + times * (order.kind == "add_on"),
            rebuys=self.rebuys + times * (order.kind == "rebuy"),
            request=None,
        )
