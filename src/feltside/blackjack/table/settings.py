"""What the host chooses for a blackjack table."""

from collections import Counter
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from feltside.blackjack.casino.casinos import CASINOS, CasinoId
from feltside.blackjack.rules.house_rules import Rules
from feltside.cards import Card, check_card
from feltside.game import Value
from feltside.money import MAX_AMOUNT, Cents, dollars, show_dollars
from feltside.refusal import Refusal

_Amount = Annotated[Cents, Meta(ge=100, le=dollars(10_000_000))]
_Seconds = Annotated[int, Meta(ge=1, le=3600)]
Pace = Literal["slow", "normal", "fast"]


class BlackjackSettings(Value, frozen=True):
    starting_cash: _Amount = dollars(100)
    min_bet: _Amount = dollars(10)
    max_bet: _Amount = dollars(500)
    default_bet: _Amount = dollars(10)
    """Put out on sitting, brought within the limits."""
    casino: CasinoId = "golden_nugget"
    rules: Rules | None = None
    """The casino's own, if left out."""
    stacked_cards: Annotated[tuple[Card, ...], Meta(max_length=416)] | None = None
    budget: Annotated[Cents, Meta(ge=0, le=MAX_AMOUNT)] | None = None
    """Noted, and ignored."""
    tip: Annotated[Cents, Meta(ge=0, le=dollars(1000))] = dollars(1)
    bet_seconds: _Seconds = 15
    act_seconds: _Seconds = 30
    hide_totals: bool = False
    """Screens leave the adding up to the players, until a round is over."""
    pace: Pace = "normal"
    """How fast screens deal. No timer depends on it."""
    computer_players: Annotated[int, Meta(ge=0, le=6)] = 0
    """At most: they give their seats up to people."""

    @property
    def rules_in_force(self) -> Rules:
        return self.rules or CASINOS[self.casino].rules

    @property
    def opening_bet(self) -> Cents:
        return self.within_limits(self.default_bet)

    def within_limits(self, bet: Cents) -> Cents:
        return min(max(bet, self.min_bet), self.max_bet)

    def check(self) -> None:
        self.rules_in_force.check()
        bets = {"minimum": self.min_bet, "maximum": self.max_bet, "default": self.default_bet}
        for name, bet in bets.items():
            if bet % 100:
                raise Refusal(
                    f"The {name} bet must be whole dollars, not {show_dollars(bet)}.",
                    code="bet_not_whole_dollars",
                )
        minimum = show_dollars(self.min_bet)
        if self.min_bet > self.max_bet:
            maximum = show_dollars(self.max_bet)
            raise Refusal(
                f"The minimum bet, {minimum}, is above the maximum, {maximum}.",
                code="minimum_above_maximum",
            )
        if self.starting_cash < self.min_bet:
            cash = show_dollars(self.starting_cash)
            raise Refusal(
                f"Starting cash of {cash} does not cover the minimum bet, {minimum}.",
                code="cash_below_minimum",
            )
        self._check_stack()

    def _check_stack(self) -> None:
        decks = self.rules_in_force.decks
        for card, wanted in Counter(self.stacked_cards or ()).items():
            check_card(card)
            if wanted > decks:
                raise Refusal(
                    f"The stacked cards have {wanted} of {card}; the shoe has {decks}.",
                    code="stack_exceeds_shoe",
                )


class TableTerms(Value, frozen=True):
    """The settings in force. Any stacked cards are not among them."""

    starting_cash: Cents
    min_bet: Cents
    max_bet: Cents
    default_bet: Cents
    casino: CasinoId
    rules: Rules
    budget: Cents | None
    tip: Cents
    bet_seconds: int
    act_seconds: int
    hide_totals: bool = False
    pace: Pace = "normal"
    computer_players: int = 0


@lru_cache(maxsize=1024)
def terms_of(settings: BlackjackSettings) -> TableTerms:
    return TableTerms(
        starting_cash=settings.starting_cash,
        min_bet=settings.min_bet,
        max_bet=settings.max_bet,
        default_bet=settings.default_bet,
        casino=settings.casino,
        rules=settings.rules_in_force,
        budget=settings.budget,
        tip=settings.tip,
        bet_seconds=settings.bet_seconds,
        act_seconds=settings.act_seconds,
        hide_totals=settings.hide_totals,
        pace=settings.pace,
        computer_players=settings.computer_players,
    )
