"""A tournament's levels and terms."""

from itertools import pairwise
from typing import Final, Literal

from feltside.game import Value
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.stakes import Stakes, check_stakes
from feltside.refusal import Refusal, naming

LevelUnit = Literal["minutes", "hands"]

MAX_ENTRANTS: Final = 100
MAX_LEVELS: Final = 60
MAX_LEVEL_LENGTH: Final = 600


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
    prizes_follow_entries: bool = False
    """Re-entries then count towards the number of places that are paid."""
    round_prizes_to: int = 1
    rebuy_until: int = 0
    rebuy_chips: Chips = 0
    rebuy_price: int = 0
    max_rebuys: int = 0
    """For each player. 0 is no limit."""
    bounty: int = 0
    """Paid with each entry, on top of its price, and outside the prize pool."""
    league_cut: int = 0
    """The part of each entry's price that goes to the league's fund."""


def check_level(level: BlindLevel) -> None:
    check_amount("The length", level.length, 1, MAX_LEVEL_LENGTH)
    if not level.is_break:
        check_stakes(level.stakes)
    elif level.stakes != Stakes(0, 0, 0, 0):
        raise Refusal("A break has no blinds or antes.", code="break_with_blinds")


def check_levels(levels: tuple[BlindLevel, ...]) -> None:
    if not 1 <= len(levels) <= MAX_LEVELS:
        raise Refusal(
            f"A blind structure has from 1 to {MAX_LEVELS} rows, breaks included.",
            code="wrong_level_count",
        )
    number = 0
    for level in levels:
        number += not level.is_break
        with naming(f"The break after level {number}" if level.is_break else f"Level {number}"):
            check_level(level)
    if levels[0].is_break or levels[-1].is_break:
        raise Refusal("A blind structure cannot begin or end with a break.", code="break_at_an_end")


def falls(terms: TournamentSettings | None) -> dict[tuple[Chips, Chips], int]:
    """Each fall of the big blind, from one amount to another, and the level that it comes at."""
    blinds = [level.big_blind for level in terms.levels if not level.is_break] if terms else []
    steps = enumerate(pairwise(blinds), 2)
    return {(earlier, later): number for number, (earlier, later) in steps if later < earlier}


def hundredths(percentages: tuple[float, ...]) -> list[int]:
    return [round(percentage * 100) for percentage in percentages]


def _check_prize_percentages(percentages: tuple[float, ...]) -> None:
    if len(percentages) > MAX_ENTRANTS:
        raise Refusal(f"At most {MAX_ENTRANTS} places can be paid.", code="too_many_prizes")
    if not all(
        0.01 <= share <= 100 and abs(share - round(share, 2)) < 1e-9 for share in percentages
    ):
        raise Refusal(
            "Each prize is a percentage from 0.01 to 100, with at most two decimals.",
            code="bad_prize",
        )
    shares = hundredths(percentages)
    if sum(shares) != 100_00:
        raise Refusal(
            f"The prizes add up to {sum(shares) / 100:g}%, and must add up to 100%.",
            code="prizes_do_not_add_up",
        )
    if shares != sorted(shares, reverse=True):
        raise Refusal(
            "A lower place cannot win more than a higher one.", code="prizes_out_of_order"
        )


def check_tournament(tournament: TournamentSettings, price: int) -> None:
    check_levels(tournament.levels)
    check_amount("The last level for rebuys", tournament.rebuy_until, 0, MAX_LEVELS)
    check_amount("A rebuy's chips", tournament.rebuy_chips, 1 if tournament.rebuy_until else 0)
    check_amount("A rebuy's price", tournament.rebuy_price, 0)
    check_amount("The most rebuys", tournament.max_rebuys, 0, 1000)
    check_amount("A bounty", tournament.bounty, 0, 10**9)
    check_amount("The note that prizes are rounded to", tournament.round_prizes_to)
    if not 0 <= tournament.league_cut <= price:
        raise Refusal("The league’s cut must be part of the buy-in’s price.", code="cut_too_large")
    check_amount("The last level for late entry", tournament.late_entry_until, 0, MAX_LEVELS)
    check_amount("The last level for re-entry", tournament.re_entry_until, 0, MAX_LEVELS)
    check_amount("The last level for add-ons", tournament.add_on_until, 0, MAX_LEVELS)
    check_amount("An add-on's chips", tournament.add_on_chips, 1 if tournament.add_on_until else 0)
    check_amount("An add-on's price", tournament.add_on_price, 0)
    if tournament.prize_percentages:
        _check_prize_percentages(tournament.prize_percentages)
