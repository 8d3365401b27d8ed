"""The games that a player has saved by name in the lab. They are notes on the profile."""

from typing import Annotated, Final

import msgspec
from msgspec import Meta

from feltside.blackjack.counting.strategy import LARGEST_BET
from feltside.blackjack.rules.house_rules import Rules
from feltside.game import Value
from feltside.refusal import Refusal
from feltside.rooms.codec import encode
from feltside.rooms.running.heartbeat import now
from feltside.server.routing import RequestContext, route
from feltside.storage.notes import drop_note, keep_latest, put_note
from feltside.text import clean_name

MOST_GAMES: Final = 50
_KIND: Final = "saved_game"

_Bet = Annotated[int, Meta(ge=1, le=LARGEST_BET)]


class GameName(Value, frozen=True):
    name: Annotated[str, Meta(max_length=200)]
    """Whatever its case and its spacing, it names one game."""


class BetLimits(Value, frozen=True):
    min_bet: _Bet
    max_bet: _Bet


class SavedGame(GameName, frozen=True):
    rules: Rules
    limits: BetLimits | None = None
    """In cents: those that it was last planned for."""


class SavedGames(Value, frozen=True):
    games: list[SavedGame]
    """By name."""


def _key(name: str) -> str:
    return clean_name(name).lower()


async def _games_of(request: RequestContext, profile: str) -> SavedGames:
    notes = await request.server.store.notes.of_kind(profile, _KIND)
    notes.sort(key=lambda note: note.name)
    return SavedGames([msgspec.json.decode(note.blob.data, type=SavedGame) for note in notes])


@route("GET", "/api/profile/games", token=True)
async def list_saved_games(request: RequestContext) -> SavedGames:
    """The games that the profile has saved."""
    return await _games_of(request, await request.profile())


@route("POST", "/api/profile/games", token=True)
async def save_game(request: RequestContext, body: SavedGame) -> SavedGames:
    """It takes the place of a game of the same name."""
    profile, key = await request.profile(), _key(body.name)
    body.rules.check()
    saved = (await _games_of(request, profile)).games
    if len(saved) >= MOST_GAMES and all(_key(game.name) != key for game in saved):
        raise Refusal(
            f"You can keep {MOST_GAMES} games. Delete one first.", code="too_many_saved_games"
        )
    request.server.check_storage()
    game = msgspec.structs.replace(body, name=clean_name(body.name))
    # Saves that arrive together have all passed the check above.
    most = keep_latest(profile, _KIND, 2 * MOST_GAMES)
    await request.server.store.notes.write(put_note(profile, _KIND, key, now(), encode(game)), most)
    return await _games_of(request, profile)


@route("DELETE", "/api/profile/games", token=True)
async def delete_saved_game(request: RequestContext, query: GameName) -> SavedGames:
    """Deleting one that is not there changes nothing."""
    profile = await request.profile()
    await request.server.store.notes.write(drop_note(profile, _KIND, _key(query.name)))
    return await _games_of(request, profile)
