"""The house rules: everything that changes the odds."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.game import Value
from feltside.refusal import Refusal

Play = Literal["hit", "stand", "double", "split", "surrender"]
Action = Literal["insure", "decline_insurance", "hit", "stand", "double", "split", "surrender"]

SEATS: Final = 7

_PAYOUTS: Final = {"3:2": (3, 2), "6:5": (6, 5)}
_LOWEST_DOUBLE: Final = {"9-11": 9, "10-11": 10}


class Rules(Value, frozen=True):
    decks: Annotated[int, Meta(ge=1, le=8)] = 6
    penetration: Annotated[float, Meta(ge=0.25, le=0.9)] = 0.75
    dealer_hits_soft_17: bool = False
    hole_card: bool = True
    blackjack_pays: Literal["3:2", "6:5"] = "3:2"
    double_on: Literal["any", "9-11", "10-11"] = "any"
    double_after_split: bool = True
    max_hands: Annotated[int, Meta(ge=2, le=4)] = 4
    resplit_aces: bool = False
    surrender: bool = False

    def check(self) -> None:
        """Refuse rules that are each in range but do not go together."""
        if self.surrender and not self.hole_card:
            raise Refusal(
                "Surrender needs a hole card: it is offered after the dealer has peeked.",
                code="surrender_needs_hole_card",
            )

    @property
    def blackjack_payout(self) -> tuple[int, int]:
        """What a blackjack wins, and for what stake."""
        return _PAYOUTS[self.blackjack_pays]

    @property
    def cut(self) -> int:
        """A shoe is replaced between rounds once this many cards are dealt."""
        # Integers, because 52 * 5 * 0.55 is a hair over 143 in floating point.
        return -(-self.decks * 52 * round(self.penetration * 10_000) // 10_000)

    def doubles(self, total: int, soft: bool) -> bool:
        """Whether two cards of this total may be doubled."""
        return self.double_on == "any" or (
            not soft and _LOWEST_DOUBLE[self.double_on] <= total <= 11
        )

    def hand_limit(self, aces: bool) -> int:
        """How many hands a pair may be split into."""
        return 2 if aces and not self.resplit_aces else self.max_hands

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)
