"""Blinds and antes."""

from feltside.game import Value
from feltside.poker.amounts import Chips, check_amount
from feltside.refusal import Refusal


class Stakes(Value, frozen=True):
    small_blind: Chips
    big_blind: Chips
    ante: Chips
    big_blind_ante: Chips

    def __str__(self) -> str:
        text = f"{self.small_blind:,}/{self.big_blind:,}"
        if self.ante:
            text += f", ante {self.ante:,}"
        if self.big_blind_ante:
            text += f", big-blind ante {self.big_blind_ante:,}"
        return text


def check_stakes(stakes: Stakes) -> None:
    check_amount("The small blind", stakes.small_blind)
    check_amount("The big blind", stakes.big_blind)
    check_amount("The ante", stakes.ante, 0)
    check_amount("The big-blind ante", stakes.big_blind_ante, 0)
    if stakes.small_blind > stakes.big_blind:
        raise Refusal(
            f"The small blind ({stakes.small_blind:,}) cannot be more than "
            f"the big blind ({stakes.big_blind:,}).",
            code="small_blind_above_big",
        )
