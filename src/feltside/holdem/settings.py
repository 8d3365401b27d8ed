"""What a host chooses for a night."""

from typing import Final, Literal

from feltside.game import Value
from feltside.holdem.currency import check_currency
from feltside.money import MAX_AMOUNT
from feltside.refusal import Refusal

Chips = int
Seat = int
LevelUnit = Literal["minutes", "hands"]
MissedBlinds = Literal["free", "post"]

MAX_SEATS: Final = 10
MAX_LEVELS: Final = 60
MAX_LEVEL_LENGTH: Final = 600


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


class BlindLevel(Value, frozen=True, omit_defaults=True):
    """A row of a blind structure. A break has no blinds, and its length is always in minutes."""

    length: int
    small_blind: Chips = 0
    big_blind: Chips = 0
    ante: Chips = 0
    big_blind_ante: Chips = 0
    is_break: bool = False

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, self.ante, self.big_blind_ante)


class TournamentSettings(Value, frozen=True):
    """Each ``until`` is the last level, with the break after it, that allows it; 0 is never."""

    levels: tuple[BlindLevel, ...]
    level_unit: LevelUnit = "minutes"
    late_entry_until: int = 0
    re_entry_until: int = 0
    add_on_until: int = 0
    add_on_chips: Chips = 0
    add_on_price: int = 0
    prize_percentages: tuple[float, ...] = ()
    """Percentages of the pool, first place first. Left empty, they follow the number of players."""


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

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, self.ante, self.big_blind_ante)


def check_amount(what: str, amount: int, least: int = 1, most: int = MAX_AMOUNT) -> None:
    if amount < least:
        raise Refusal(f"{what} must be at least {least:,}.")
    if amount > most:
        raise Refusal(f"{what} can be at most {most:,}.")


def check_stakes(stakes: Stakes) -> None:
    check_amount("The small blind", stakes.small_blind)
    check_amount("The big blind", stakes.big_blind)
    check_amount("The ante", stakes.ante, 0)
    check_amount("The big-blind ante", stakes.big_blind_ante, 0)
    if stakes.small_blind > stakes.big_blind:
        raise Refusal(
            f"The small blind ({stakes.small_blind:,}) cannot be more than "
            f"the big blind ({stakes.big_blind:,})."
        )


def check_level(level: BlindLevel) -> None:
    check_amount("The length", level.length, 1, MAX_LEVEL_LENGTH)
    if not level.is_break:
        check_stakes(level.stakes)
    elif level.stakes != Stakes(0, 0, 0, 0):
        raise Refusal("A break has no blinds or antes.")


def check_levels(levels: tuple[BlindLevel, ...]) -> None:
    if not 1 <= len(levels) <= MAX_LEVELS:
        raise Refusal(f"A blind structure has from 1 to {MAX_LEVELS} rows, breaks included.")
    for row, level in enumerate(levels, 1):
        try:
            check_level(level)
        except Refusal as refusal:
            raise Refusal(f"Row {row}: {refusal}") from None
    if levels[0].is_break or levels[-1].is_break:
        raise Refusal("A blind structure cannot begin or end with a break.")


def hundredths(percentages: tuple[float, ...]) -> list[int]:
    return [round(percentage * 100) for percentage in percentages]


def _check_prize_percentages(percentages: tuple[float, ...]) -> None:
    if len(percentages) > MAX_SEATS:
        raise Refusal(f"At most {MAX_SEATS} places can be paid.")
    if not all(
        0.01 <= share <= 100 and abs(share - round(share, 2)) < 1e-9 for share in percentages
    ):
        raise Refusal("Each prize is a percentage from 0.01 to 100, with at most two decimals.")
    shares = hundredths(percentages)
    if sum(shares) != 100_00:
        raise Refusal(f"The prizes add up to {sum(shares) / 100:g}%, and must add up to 100%.")
    if shares != sorted(shares, reverse=True):
        raise Refusal("A lower place cannot win more than a higher one.")


def _check_tournament(tournament: TournamentSettings) -> None:
    check_levels(tournament.levels)
    check_amount("The last level for late entry", tournament.late_entry_until, 0, MAX_LEVELS)
    check_amount("The last level for re-entry", tournament.re_entry_until, 0, MAX_LEVELS)
    check_amount("The last level for add-ons", tournament.add_on_until, 0, MAX_LEVELS)
    check_amount("An add-on's chips", tournament.add_on_chips, 1 if tournament.add_on_until else 0)
    check_amount("An add-on's price", tournament.add_on_price, 0)
    if tournament.prize_percentages:
        _check_prize_percentages(tournament.prize_percentages)


def check_settings(settings: HoldemSettings) -> None:
    if not 2 <= settings.seats <= MAX_SEATS:
        raise Refusal(f"A table has from 2 to {MAX_SEATS} seats.")
    check_stakes(settings.stakes)
    check_amount("A buy-in's price", settings.buy_in_price, 0)
    check_amount("A buy-in's chips", settings.buy_in_chips)
    check_currency(settings.currency)
    if settings.tournament:
        _check_tournament(settings.tournament)
