"""The games that a host can choose from."""

from typing import Final

from feltside.game import Value
from feltside.poker.hand.games import HORSE, PokerGame, limits_of
from feltside.poker.hand.variants import VARIANTS, Limit, VariantName


class VariantOption(Value, frozen=True):
    variant: VariantName
    title: str
    rules: str
    limits: tuple[Limit, ...]
    usual_limit: Limit
    most_players: int
    has_blinds: bool
    hole_cards: int
    board_cards: int


class NamedMix(Value, frozen=True):
    name: str
    games: tuple[PokerGame, ...]


VARIANT_OPTIONS: Final = tuple(
    VariantOption(
        name,
        each.title,
        " ".join(each.rules),
        limits_of(each),
        each.usual_limit,
        each.most_players,
        each.upcards is None,
        each.hole_cards,
        each.board_cards,
    )
    for name, each in VARIANTS.items()
)
_NO_LIMIT_AND_POT: Final = (PokerGame("holdem", "no_limit"), PokerGame("omaha", "pot_limit"))
NAMED_MIXES: Final = (
    NamedMix("HORSE", HORSE),
    NamedMix("Hold’em and Omaha", _NO_LIMIT_AND_POT),
    NamedMix(
        "Eight-game",
        (PokerGame("deuce_to_seven_triple_draw", "fixed_limit"), *HORSE, *_NO_LIMIT_AND_POT),
    ),
)
