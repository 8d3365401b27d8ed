"""A game is a variant at a limit. A table plays one, or a mix of them."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.game import Value
from feltside.poker.amounts import CHIPS, Chips, Unit
from feltside.poker.hand.streets import STREETS, Street
from feltside.poker.hand.variants import Limit, Variant, VariantName, variant_named
from feltside.poker.stakes import Stakes
from feltside.poker.words import counted
from feltside.refusal import Refusal

MOST_GAMES_IN_A_MIX: Final = 20
MOST_BOARDS: Final = 3
LIMIT_NAMES: Final[dict[Limit, str]] = {
    "no_limit": "No-limit",
    "pot_limit": "Pot-limit",
    "fixed_limit": "Limit",
}
_ROUND_AMOUNTS: Final = (
    *(1, 2, 3, 4, 5),
    *(step * 10**power for power in range(12) for step in (10, 15, 20, 25, 30, 40, 50, 75)),
)


class PokerGame(Value, frozen=True):
    variant: VariantName
    betting: Limit

    @property
    def rules(self) -> Variant:
        return variant_named(self.variant)

    @property
    def name(self) -> str:
        """``Pot-limit Omaha``. Stud has one limit, which goes without saying."""
        rules = self.rules
        return rules.title if rules.upcards else f"{LIMIT_NAMES[self.betting]} {rules.title}"


NO_LIMIT_HOLDEM: Final = PokerGame("holdem", "no_limit")
HORSE: Final = tuple(
    PokerGame(variant, "fixed_limit")
    for variant in ("holdem", "omaha_hi_lo", "razz", "stud", "stud_hi_lo")
)


class Mix(Value, frozen=True):
    """The games come in turn, or each hand's is chosen from them."""

    kind: Literal["rotation", "dealers_choice"]
    games: Annotated[tuple[PokerGame, ...], Meta(max_length=MOST_GAMES_IN_A_MIX)]
    hands_each: Annotated[int, Meta(ge=0, le=100)] = 0
    """In a rotation. 0 is one hand for each player."""


def limits_of(variant: Variant) -> tuple[Limit, ...]:
    return ("fixed_limit",) if variant.upcards else tuple(LIMIT_NAMES)


def check_game(game: PokerGame) -> None:
    if game.betting not in limits_of(game.rules):
        raise Refusal(
            f"{game.rules.title} is played at fixed limit, not {game.betting.replace('_', ' ')}.",
            code="limit_not_for_variant",
        )


def why_too_many(game: PokerGame, count: int, what: str = "players") -> Refusal | None:
    if count <= (most := game.rules.most_players):
        return None
    return Refusal(
        f"{game.rules.title} has cards for {most} players at most, and there are {count} {what}.",
        code="too_many_for_variant",
    )


def why_no_board(game: PokerGame, wanted: str) -> Refusal | None:
    if game.rules.board_cards:
        return None
    message = f"{wanted} needs a game with a board, and {game.rules.title} has none."
    return Refusal(message, code="no_board")


def a_quarter_of(small_bet: Chips) -> Chips:
    """Stud's usual ante and bring-in, rounded down to an amount that people bet."""
    return max(each for each in _ROUND_AMOUNTS if each == 1 or 4 * each <= small_bet)


def why_not_bring_in(bring_in: Chips, small_bet: Chips, unit: Unit = CHIPS) -> Refusal | None:
    if 2 * bring_in <= small_bet:
        return None
    return Refusal(
        f"Stud’s bring-in ({unit.show(bring_in)}) can be at most half the small bet "
        f"({unit.show(small_bet)}).",
        code="bring_in_too_large",
    )


def describe_limit(game: PokerGame, stakes: Stakes, max_raises: int, unit: Unit) -> str:
    """The third line of a game's rules."""
    small, rules = unit.show(stakes.big_blind), game.rules
    if game.betting == "no_limit":
        return f"No limit: bet from {small} up to all your chips."
    if game.betting == "pot_limit":
        return f"Pot limit: bet from {small} up to the pot. To raise, call first and count that in."
    street = STREETS[rules.streets[len(rules.streets) // 2]].label.lower()
    since = street if len(rules.streets) == 2 else f"from {'' if rules.upcards else 'the '}{street}"
    bets = f"Bets and raises are {small}, and {unit.show(2 * stakes.big_blind)} {since}"
    text = f"{bets}, with at most {counted(max_raises, 'raise')} a round."
    if rules.upcards:
        return f"{rules.upcards.brings_in[:-1]} for {unit.show(stakes.bring_in)}. {text}"
    return text


def describe_deal(game: PokerGame, street: Street, boards: int = 1) -> str:
    """What the dealer does as a street begins."""
    rules = game.rules
    if street == rules.streets[0]:
        return rules.deal
    deal = STREETS[street].deal
    deal = f"{deal[:-1]} on both boards." if boards > 1 else deal
    return f"{rules.before[street]} {deal}" if street in rules.before else deal


def describe_run_out(game: PokerGame, street: Street, boards: int = 1) -> str:
    """What the dealer does when the betting ends for good on this street."""
    rules, text = game.rules, STREETS[street].run_out
    later = rules.streets[rules.streets.index(street) + 1 :]
    if later and (again := {2: ", twice", 3: ", three times"}.get(boards)):
        text = f"{text[:-1]}{again}."
    return " ".join([*(rules.before[each] for each in later if each in rules.before), text])


def describe_stakes(game: PokerGame, stakes: Stakes, unit: Unit) -> str:
    """``blinds 5/10``, ``bets 10/20, ante 2, bring-in 3``."""
    if game.rules.upcards:
        return f"bets {stakes.show(unit)}"
    bets = f", bets {stakes.show_bets(unit)}" if game.betting == "fixed_limit" else ""
    return f"blinds {stakes.show(unit)}{bets}"
