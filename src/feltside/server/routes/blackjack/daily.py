"""The daily shoe. The token is the profile's, not a member's."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from feltside.blackjack.rules.house_rules import Play
from feltside.game import Value
from feltside.people import daily
from feltside.people.daily import DailyShoe
from feltside.rooms.running.heartbeat import now
from feltside.server.routing import RequestContext, route


class DailyQuery(Value, frozen=True):
    day: date | None = None
    """The player's own date. Default: today in UTC."""


class DailyPlay(Value, frozen=True):
    day: date
    decisions: Annotated[int, Meta(ge=0, le=10_000)]
    """As in the answer that the player was looking at."""
    action: Play


@route("GET", "/api/profile/daily", token=True)
async def get_daily_shoe(request: RequestContext, query: DailyQuery) -> DailyShoe:
    """The day's shoe, as far as this profile has played it."""
    day = daily.day_for(query.day, now())
    return await daily.look(request.server.store.notes, await request.profile(), day)


@route("POST", "/api/profile/daily", token=True)
async def play_daily_shoe(request: RequestContext, body: DailyPlay) -> DailyShoe:
    """Makes the next decision. Sending it again changes nothing, and another in its place fails."""
    server, profile = request.server, await request.profile()
    server.limits.commands.spend(profile)
    server.check_storage()
    notes = server.store.notes
    return await daily.play(notes, profile, body.day, body.decisions, body.action, now())
