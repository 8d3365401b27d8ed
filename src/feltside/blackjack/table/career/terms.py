"""The terms on which a career is played, and which tables can become one."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from feltside.blackjack.casino.career import STAKE, Limits
from feltside.blackjack.casino.casinos import CASINOS, CasinoId
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.table.state import Player, Table
from feltside.refusal import Refusal

_MATTERS_OF_TASTE: Final = (
    *("default_bet", "budget", "tip", "bet_seconds", "act_seconds"),
    *("hide_totals", "pace", "computer_players"),
)
"""Every other setting is the house's, any that is added later among them."""


def _with_tastes_of(settings: BlackjackSettings, other: BlackjackSettings) -> BlackjackSettings:
    return replace(settings, **{name: getattr(other, name) for name in _MATTERS_OF_TASTE})


def _same_game(settings: BlackjackSettings, other: BlackjackSettings) -> bool:
    one = replace(settings, rules=settings.rules_in_force, stacked_cards=None)
    return not settings.stacked_cards and _with_tastes_of(one, other) == other


def settings_at(casino: CasinoId, limits: Limits, tastes: BlackjackSettings) -> BlackjackSettings:
    house = BlackjackSettings(
        starting_cash=STAKE,
        min_bet=limits.min_bet,
        max_bet=limits.max_bet,
        casino=casino,
        rules=CASINOS[casino].rules,
    )
    return replace(_with_tastes_of(house, tastes), default_bet=limits.min_bet)


@lru_cache(maxsize=1024)
def are_usual(settings: BlackjackSettings) -> bool:
    """Those of "Play blackjack", in any of the casinos."""
    casino = settings.casino
    return _same_game(settings, BlackjackSettings(casino=casino, rules=CASINOS[casino].rules))


def why_not_change(table: Table, settings: BlackjackSettings) -> Refusal | None:
    if table.career is None or _same_game(settings, table.settings):
        return None
    return Refusal(
        "In a career the house sets the cash, the limits, the rules and the cards. "
        "Move to another of its tables, or open a new one to practise at.",
        code="career_terms",
    )


def why_not_begin(table: Table, player: Player | None) -> Refusal | None:
    if table.career:
        return Refusal("This table is a career already.", code="career_exists")
    if player is None:
        return Refusal("Take a seat first.", code="not_seated")
    others = [p for p in table.players if p is not player and not (p.computer or p.is_vacant)]
    if others or table.merges:
        return Refusal("Others have played at this table.", code="others_at_table")
    # A table of format 1 does not say whether it was altered, so what it shows has to do.
    usual = are_usual(table.settings) and player.bought_in == STAKE * player.buy_ins
    if table.altered or table.shoe.stack or not usual:
        return Refusal(
            "This table's cash, limits, rules or cards have been changed.", code="unusual_terms"
        )
    return None
