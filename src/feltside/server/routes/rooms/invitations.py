"""The links and QR codes that bring guests to a room."""

from feltside.server.invitation import Invitation, invitation_to
from feltside.server.routing import RequestContext, route


@route("GET", "/api/rooms/{code}/invitation", token=True)
async def get_invitation(request: RequestContext) -> Invitation:
    """Where guests can reach this room."""
    live, _ = await request.member()
    return await invitation_to(request, f"/r/{live.room.code}")
