"""What a host chooses for a night."""

from typing import Literal

from msgspec.structs import replace

from feltside.game import Value
from feltside.poker.amounts import CHIPS, Chips, Unit, check_amount
from feltside.poker.hand.state import MAX_SEATS
from feltside.poker.night.chip_case import ChipCase, check_case
from feltside.poker.stakes import Stakes, check_stakes
from feltside.poker.tournament.settings import TournamentSettings, check_tournament
from feltside.refusal import Refusal

MissedBlinds = Literal["free", "post"]


class HoldemSettings(Value, frozen=True):
    seats: int = 6
    small_blind: Chips = 5
    big_blind: Chips = 10
    ante: Chips = 0
    big_blind_ante: Chips = 0
    buy_in_price: int = 2000
    """In the currency's smallest unit."""
    buy_in_chips: Chips = 1000
    currency: str = "USD"
    missed_blinds: MissedBlinds = "free"
    tournament: TournamentSettings | None = None
    """With this, the levels set the blinds and `buy_in_chips` is the starting stack."""
    real_chips: bool = False
    """The chips are on the table, so no hand is entered. `seats` is then the size of a table."""
    in_money: bool = False
    """For a cash game: a chip is the currency's smallest unit, and `buy_in_chips` is ignored."""
    chip_case: ChipCase = ()

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, self.ante, self.big_blind_ante)


def as_stored(settings: HoldemSettings) -> HoldemSettings:
    return replace(settings, buy_in_chips=settings.buy_in_price) if settings.in_money else settings


def check_settings(settings: HoldemSettings, currency: Unit) -> None:
    if settings.in_money and settings.tournament:
        raise Refusal("A tournament’s chips are not money.", code="not_a_cash_game")
    check_case(settings.chip_case)
    if not 2 <= settings.seats <= MAX_SEATS:
        raise Refusal(f"A table has from 2 to {MAX_SEATS} seats.", code="wrong_seat_count")
    check_stakes(settings.stakes, currency if settings.in_money else CHIPS)
    check_amount("A buy-in's price", settings.buy_in_price, int(settings.in_money), unit=currency)
    check_amount("A buy-in's chips", settings.buy_in_chips)
    if settings.tournament:
        check_tournament(settings.tournament, settings.buy_in_price)
