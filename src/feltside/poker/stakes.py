"""Blinds and antes."""

from feltside.game import Value
from feltside.poker.amounts import CHIPS, Chips, Unit, check_amount
from feltside.refusal import Refusal


class Stakes(Value, frozen=True, omit_defaults=True):
    small_blind: Chips
    big_blind: Chips
    ante: Chips
    big_blind_ante: Chips
    bring_in: Chips = 0
    """Only in a hand of stud, which has no blinds: `big_blind` is then just the small bet."""

    def show_bets(self, unit: Unit) -> str:
        """Those of fixed limit."""
        return f"{unit.show(self.big_blind)}/{unit.show(2 * self.big_blind)}"

    def show(self, unit: Unit) -> str:
        text = f"{unit.show(self.small_blind)}/{unit.show(self.big_blind)}"
        if self.bring_in:
            text = self.show_bets(unit)
        if self.ante:
            text += f", ante {unit.show(self.ante)}"
        if self.big_blind_ante:
            text += f", big-blind ante {unit.show(self.big_blind_ante)}"
        if self.bring_in:
            text += f", bring-in {unit.show(self.bring_in)}"
        return text

    def __str__(self) -> str:
        return self.show(CHIPS)


def check_stakes(stakes: Stakes, unit: Unit = CHIPS) -> None:
    check_amount("The small blind", stakes.small_blind, unit=unit)
    check_amount("The big blind", stakes.big_blind, unit=unit)
    check_amount("The ante", stakes.ante, 0, unit=unit)
    check_amount("The big-blind ante", stakes.big_blind_ante, 0, unit=unit)
    if stakes.small_blind > stakes.big_blind:
        raise Refusal(
            f"The small blind ({unit.show(stakes.small_blind)}) cannot be more than "
            f"the big blind ({unit.show(stakes.big_blind)}).",
            code="small_blind_above_big",
        )
