"""A room's public log, a page at a time."""

from typing import Annotated

from msgspec import Meta

from feltside.game import Event, Millis, Value
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import in_turn
from feltside.storage.store import NEWEST


class LogQuery(Value, frozen=True):
    before: Annotated[int, Meta(ge=1, le=NEWEST)] = NEWEST
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    milestones: bool = False


class LogEntry(Value, frozen=True):
    version: int
    at: Millis
    events: list[Event]


class LogPage(Value, frozen=True):
    entries: list[LogEntry]
    """Newest first."""
    older: int | None
    """The `before` of the next page, if there is one."""


@route("GET", "/api/rooms/{code}/log", token=True)
async def read_log(request: RequestContext, query: LogQuery) -> LogPage:
    """What has happened, as the events that every member was shown."""
    live, _ = await request.member()
    async with in_turn(request):
        found = await request.server.rooms.history(
            live.room, limit=query.limit + 1, before=query.before, milestones=query.milestones
        )
    page = found[: query.limit]
    return LogPage(
        [LogEntry(entry.version, entry.at, list(entry.events)) for entry in page],
        older=page[-1].version if len(found) > query.limit else None,
    )
