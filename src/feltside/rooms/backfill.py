"""What a migration must work out from inside the stored games."""

import logging
from collections.abc import Iterator

from feltside.rooms.codec import decode_room, encode
from feltside.rooms.games import GAMES
from feltside.storage.drivers.driver import Blob, Connection, Damaged, Statement
from feltside.storage.results import add_results
from feltside.storage.store import StoredRoom

log = logging.getLogger(__name__)


def _results_of_format_1(connection: Connection) -> Iterator[Statement]:
    """Format 1 stored no results, and worked them out from each night's snapshot."""
    query = "SELECT code, game, snapshot FROM rooms WHERE played = 1"
    for _, (code, game, snapshot) in connection.scan([query]):
        try:
            room = decode_room(StoredRoom(game, Blob(1, snapshot)))
        except Damaged:
            log.error("A room's snapshot is damaged", extra={"room": code})
            continue
        if results := GAMES[game].results(room.state):
            yield add_results(code, results.kind, encode(results))


def backfill(connection: Connection, old_format: int) -> Iterator[Statement]:
    if old_format == 1:
        yield from _results_of_format_1(connection)
