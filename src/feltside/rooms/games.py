"""The games that a room can hold."""

from typing import Any, Final

from feltside.blackjack.game import BLACKJACK
from feltside.game import Game
from feltside.holdem.game import HOLDEM

_GAMES: Final[tuple[Game[Any], ...]] = (BLACKJACK, HOLDEM)
GAMES: Final[dict[str, Game[Any]]] = {game.name: game for game in _GAMES}
