"""The house rules: everything that changes the odds."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.game import Value
from feltside.refusal import Refusal

Play = Literal["hit", "stand", "double", "split", "surrender"]
Action = Literal[
    "insure", "decline_insurance", "hit", "stand", "double", "split", "surrender",
    "decline_surrender",
]  # fmt: skip
BlackjackPays = Literal["3:2", "6:5", "7:5", "2:1", "1:1"]

SEATS: Final = 7

_LEAST_DEALT: Final = 0.25
_MOST_DEALT: Final = 0.9
_LOWEST_DOUBLE: Final = {"9-11": 9, "10-11": 10}


class Rules(Value, frozen=True):
    decks: Annotated[int, Meta(ge=1, le=8)] = 6
    penetration: Annotated[float, Meta(ge=_LEAST_DEALT, le=_MOST_DEALT)] = 0.75
    dealer_hits_soft_17: bool = False
    hole_card: bool = True
    blackjack_pays: BlackjackPays = "3:2"
    double_on: Literal["any", "9-11", "10-11"] = "any"
    double_after_split: bool = True
    max_hands: Annotated[int, Meta(ge=2, le=4)] = 4
    resplit_aces: bool = False
    surrender: bool = False
    """Late: once the dealer is known not to have blackjack."""
    early_surrender: Literal["none", "ten", "any"] = "none"
    """Half the bet is safe even from a blackjack. `ten` is against anything but an ace."""
    hit_split_aces: bool = False
    charlie: Literal[0, 5, 6, 7] = 0
    """A hand that holds this many cards without busting beats all but a blackjack."""
    original_bets_only: bool = False
    """With no hole card, a dealer's blackjack gives back the stakes of doubles and splits."""
    continuous_shuffle: bool = False
    """Every round is dealt from a whole shoe."""
    decks_cut_off: Annotated[float, Meta(ge=0.1, le=6)] | None = None
    """The decks behind the cut card. It takes the place of `penetration`."""

    def check(self) -> None:
        """Refuse rules that are each in range but do not go together."""
        if self.surrender and not self.hole_card:
            raise Refusal(
                "Surrender needs a hole card: it is offered after the dealer has peeked.",
                code="surrender_needs_hole_card",
            )
        if not _LEAST_DEALT <= self.dealt_share <= _MOST_DEALT:
            least, most = self.decks * (1 - _MOST_DEALT), self.decks * (1 - _LEAST_DEALT)
            raise Refusal(
                f"From {least:g} to {most:g} decks can be cut off a {self.decks}-deck shoe, "
                f"not {self.decks_cut_off:g}.",
                code="bad_cut",
            )

    @property
    def blackjack_payout(self) -> tuple[int, int]:
        """What a blackjack wins, and for what stake."""
        return int(self.blackjack_pays[0]), int(self.blackjack_pays[2])

    @property
    def dealt_share(self) -> float:
        """The penetration, however it was given."""
        if self.decks_cut_off is None:
            return self.penetration
        return round(1 - self.decks_cut_off / self.decks, 4)

    @property
    def cut(self) -> int:
        """A shoe is replaced between rounds once this many cards are dealt."""
        if self.continuous_shuffle:
            return 1
        if self.decks_cut_off is not None:
            return self.decks * 52 - round(self.decks_cut_off * 52)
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

    def surrenders(self, upcard: int) -> bool:
        """`upcard` is a value, from 1 for an ace."""
        return self.surrender or self.surrenders_early(upcard)

    def surrenders_early(self, upcard: int) -> bool:
        return self.early_surrender == "any" or (self.early_surrender == "ten" and upcard != 1)

    def asks_before_peek(self, upcard: int) -> bool:
        """Whether surrender is a turn of its own, before the dealer looks for blackjack."""
        return self.hole_card and upcard in (1, 10) and self.surrenders_early(upcard)

    def is_charlie(self, cards: int) -> bool:
        return 0 < self.charlie <= cards

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)
