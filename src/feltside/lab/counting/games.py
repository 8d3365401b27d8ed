"""The games that a counter most often finds."""

from typing import Final

from msgspec.structs import replace

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18, IndexRow
from feltside.blackjack.rules.house_rules import Rules
from feltside.game import Value


class CommonGame(Value, frozen=True):
    id: str
    name: str
    rules: Rules


_SHOE: Final = Rules(dealer_hits_soft_17=True)

COMMON_GAMES: Final = (
    CommonGame("6d-h17", "Six decks, hits soft 17", _SHOE),
    CommonGame("6d-h17-ls", "Six decks, hits soft 17, surrender", replace(_SHOE, surrender=True)),
    CommonGame("6d-s17-ls", "Six decks, stands on 17, surrender", Rules(surrender=True)),
    CommonGame("8d-h17", "Eight decks, hits soft 17", replace(_SHOE, decks=8)),
    CommonGame("2d-h17", "Two decks, hits soft 17", replace(_SHOE, decks=2, penetration=0.65)),
    CommonGame("6d-6to5", "Six decks, 6 to 5", replace(_SHOE, blackjack_pays="6:5")),
    CommonGame(
        "1d-6to5",
        "One deck, 6 to 5",
        replace(_SHOE, decks=1, penetration=0.5, blackjack_pays="6:5"),
    ),
    CommonGame("6d-european", "Six decks, no hole card", Rules(hole_card=False)),
)
RULES_BY_GAME: Final = {game.id: game.rules for game in COMMON_GAMES}


class Presets(Value, frozen=True):
    games: tuple[CommonGame, ...]
    illustrious_18: tuple[IndexRow, ...]


PRESETS: Final = Presets(COMMON_GAMES, ILLUSTRIOUS_18)
