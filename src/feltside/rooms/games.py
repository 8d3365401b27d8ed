"""The games that a room can hold."""

from typing import Any, Final

from feltside.blackjack.game import BLACKJACK
from feltside.game import Game
from feltside.poker.game import POKER

_GAMES: Final[tuple[Game[Any], ...]] = (BLACKJACK, POKER)
GAMES: Final[dict[str, Game[Any]]] = {game.name: game for game in _GAMES}
