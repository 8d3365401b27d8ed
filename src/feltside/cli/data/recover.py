"""`feltside recover`."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Final

import click

from feltside.cli.data.store_options import chosen_driver, store_options
from feltside.club.service import decode_club
from feltside.rooms import keys
from feltside.rooms.codec import decode_room
from feltside.rooms.running.cache import no_such_room
from feltside.rooms.running.heartbeat import now
from feltside.storage.drivers.driver import Blob, Connection, Damaged, StoreError
from feltside.storage.migration import readable_format
from feltside.storage.schema import FORMAT
from feltside.storage.short_codes import ShortCode, add_code
from feltside.storage.store import StoredRoom

_USE_WITHIN: Final = 86_400_000
_MOST_LISTED: Final = 30


def _list_rooms(connection: Connection) -> None:
    query = "SELECT code, game, changed_at, format, snapshot FROM rooms ORDER BY 3 DESC LIMIT ?"
    rows = connection.read(query, (_MOST_LISTED,))
    for code, game, changed_at, format_, snapshot in rows:
        try:
            roster = decode_room(StoredRoom(game, Blob(format_, snapshot))).roster
            hosts = ", ".join(roster.member(each).name for each in roster.hosts)
        except Damaged:
            hosts = "(damaged)"
        when = datetime.fromtimestamp(changed_at / 1000).astimezone()
        click.echo(f"{code}  {game:9}  {when:%Y-%m-%d %H:%M}  {hosts}")
    clubs = connection.read(
        "SELECT code, data FROM clubs ORDER BY created_at DESC LIMIT ?", (_MOST_LISTED,)
    )
    for code, data in clubs:
        try:
            name = decode_club(data).name
        except Damaged:
            name = "(damaged)"
        click.echo(f"{code}  {'club':9}  {name}")
    click.echo("To get one back: feltside recover ROOM" if rows or clubs else "There are no rooms.")


@click.command(short_help="Get a room or a club back when its recovery code is lost.")
@click.argument("room", required=False)
@store_options
def recover(room: str | None, data: Path | None, database: str | None) -> None:
    """Print a code that makes a device the host of ROOM, even while the server runs.

    Given a club's code, it makes an organiser. Nothing changes until the code is used.
    Without ROOM, list the latest rooms and the clubs.
    """
    driver = chosen_driver(data, database)
    if (found := readable_format(driver)) == 0:
        raise StoreError(f"{driver.name} holds no Feltside data.")
    if found < FORMAT:
        raise StoreError(f"{driver.name} is from an earlier Feltside. Start the server once first.")
    with closing(driver.connect()) as connection:
        if room is None:
            return _list_rooms(connection)
        code = keys.read_code(room)
        is_room, is_club = (
            bool(connection.read(f"SELECT 1 FROM {table} WHERE code = ?", (code,)))
            for table in ("rooms", "clubs")
        )
        if not (is_room or is_club):
            raise no_such_room()
        secret = keys.new_recovery_code()
        digest, expires_at = keys.typed_digest(secret), now() + _USE_WITHIN
        connection.write([add_code(ShortCode(digest, "recover", None, code, expires_at))])
    ways = [f'/r/{code}, choose "I\'m the host"'] * is_room
    ways += [f'/c/{code}, choose "I\'m an organiser"'] * is_club
    click.echo(f"Within a day, open {', or '.join(ways)}, and enter:\n\n  {secret}")
    return None
