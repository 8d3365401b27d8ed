"""What a host chooses for a night."""

from typing import Final, Literal

from msgspec.structs import replace

from feltside.game import Value
from feltside.poker.amounts import CHIPS, Chips, Unit, check_amount
from feltside.poker.hand.games import (
    Mix,
    PokerGame,
    a_quarter_of,
    check_game,
    why_no_board,
    why_not_bring_in,
    why_too_many,
)
from feltside.poker.hand.state import MAX_SEATS
from feltside.poker.hand.straddles import why_no_straddles
from feltside.poker.hand.variants import Limit, VariantName, variant_named
from feltside.poker.night.chip_case import ChipCase, check_case
from feltside.poker.night.state import MAX_PLAYERS
from feltside.poker.stakes import Stakes, check_stakes
from feltside.poker.tournament.settings import MAX_ENTRANTS, TournamentSettings, check_tournament
from feltside.refusal import Refusal, refuse

MissedBlinds = Literal["free", "post"]

MOST_RAISES: Final = 20
MOST_BOMB_POT_BLINDS: Final = 100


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
    variant: VariantName = "holdem"
    betting: Limit = "no_limit"
    mix: Mix | None = None
    """With this, `variant` and `betting` are ignored."""
    max_raises: int = 3
    """In fixed limit: on each street, after the bet."""
    bring_in: Chips = 0
    """In stud. 0 is a quarter of the small bet. In a tournament it rises with the blinds."""
    stud_ante: Chips | None = None
    """For a cash game's hands of stud, in place of `ante`. In a mix with neither, a quarter bet."""
    straddles: int = 0
    """How many the players may post in a hand."""
    bomb_pot_blinds: int = 0
    """What each player puts into a bomb pot, in big blinds. With 0, players cannot call for one."""
    double_boards: bool = False
    run_it_twice: bool = False

    @property
    def games(self) -> tuple[PokerGame, ...]:
        return self.mix.games if self.mix else (PokerGame(self.variant, self.betting),)

    @property
    def most_players(self) -> int:
        """With a buy-in, on one night."""
        return MAX_ENTRANTS if self.tournament else MAX_PLAYERS

    def stakes_for(self, game: PokerGame, blinds: Stakes) -> Stakes:
        """Stud has an ante and a bring-in where the other games have these blinds."""
        if not game.rules.upcards:
            return blinds
        small_bet, bring_in = blinds.big_blind, self.bring_in
        ante = blinds.ante or (a_quarter_of(small_bet) if self.mix or self.tournament else 0)
        if self.tournament:
            bring_in = bring_in * small_bet // self.tournament.levels[0].big_blind
        elif self.stud_ante is not None:
            ante = self.stud_ante
        return Stakes(0, small_bet, ante, 0, bring_in or a_quarter_of(small_bet))

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, self.ante, self.big_blind_ante)


def _only_stud(settings: HoldemSettings) -> bool:
    """Then the small blind plays no part, and is no reason to refuse a small bet."""
    return all(each.rules.upcards for each in settings.games)


def as_stored(settings: HoldemSettings) -> HoldemSettings:
    if settings.small_blind > settings.big_blind > 0 and _only_stud(settings):
        settings = replace(settings, small_blind=settings.big_blind)
    return replace(settings, buy_in_chips=settings.buy_in_price) if settings.in_money else settings


def _check_mix(mix: Mix) -> None:
    if len(mix.games) < 2:
        raise Refusal("A mix needs at least two games.", code="too_few_games")
    for game in mix.games:
        if mix.games.count(game) > 1:
            raise Refusal(f"{game.name} is in the mix twice.", code="game_named_twice")


def _check_stud(settings: HoldemSettings, unit: Unit) -> None:
    check_amount("The bring-in", settings.bring_in, 0, unit=unit)
    check_amount("Stud’s ante", settings.stud_ante or 0, 0, unit=unit)
    if stud := next((each for each in settings.games if each.rules.upcards), None):
        levels = settings.tournament.levels if settings.tournament else ()
        for blinds in [each.stakes for each in levels if not each.is_break] or [settings.stakes]:
            stakes = settings.stakes_for(stud, blinds)
            refuse(why_not_bring_in(stakes.bring_in, stakes.big_blind, unit))


def _check_games(settings: HoldemSettings, unit: Unit) -> None:
    mix, games = settings.mix, settings.games
    variant_named(settings.variant)
    for game in games:
        check_game(game)
    if mix:
        _check_mix(mix)
    check_amount("The most raises", settings.max_raises, 1, MOST_RAISES)
    check_amount("The most straddles", settings.straddles, 0, MAX_SEATS - 2)
    check_amount("A bomb pot’s big blinds", settings.bomb_pot_blinds, 0, MOST_BOMB_POT_BLINDS)
    _check_stud(settings, unit)
    for wanted, reasons in (
        (settings.straddles, [why_no_straddles(each) for each in games]),
        (settings.bomb_pot_blinds, [why_no_board(each, "A bomb pot") for each in games]),
        (settings.double_boards, [why_no_board(each, "A double board") for each in games]),
        (settings.run_it_twice, [why_no_board(each, "Running it twice") for each in games]),
    ):
        if wanted and all(reasons):
            refuse(reasons[0])


def check_room(settings: HoldemSettings, count: int, what: str) -> None:
    """That the deck goes round so many. A dealer chooses among the games in which it does."""
    crowded = [why_too_many(each, count, what) for each in settings.games]
    if not (settings.mix and settings.mix.kind == "dealers_choice") or all(crowded):
        refuse(next(filter(None, crowded), None))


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
    _check_games(settings, currency if settings.in_money else CHIPS)
