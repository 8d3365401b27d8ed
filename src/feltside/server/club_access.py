"""Who is asking about a club, and what they may do."""

from collections.abc import Callable
from typing import Final, Literal, TypeVar

from feltside.club.books import Books
from feltside.club.model import Edit
from feltside.club.service import no_such_club
from feltside.refusal import Forbidden, Unauthorized
from feltside.rooms import keys
from feltside.server.metering import run_for_clubs
from feltside.server.routing import RequestContext
from feltside.storage.clubs import Membership
from feltside.storage.people import Device

Answer = TypeVar("Answer")
Need = Literal["link", "standings", "member", "organiser"]

CLUB: Final = "/api/clubs/{code}"


class ClubRequest:
    def __init__(
        self, request: RequestContext, code: str, device: Device, membership: Membership | None
    ) -> None:
        self.request = request
        self.clubs = request.server.clubs
        self.code = code
        self.device = device
        self.membership = membership
        self.role = membership.role if membership else None
        self.is_member = self.role in ("member", "organiser")

    async def off_loop(self, work: Callable[[], Answer], /) -> Answer:
        return await run_for_clubs(self.request, work)

    async def books(self) -> Books:
        return await self.clubs.books(self.code, self.off_loop)

    async def read(self, answer: Callable[[Books], Answer]) -> Answer:
        """Works something out from the books, off the event loop."""
        books = await self.books()
        return await self.off_loop(lambda: answer(books))

    async def change(self, edit: Callable[[Books], Edit], change_id: str | None = None) -> None:
        self.request.server.limits.commands.spend(self.device.id)
        self.request.server.check_storage()
        # Two people's ids never meet.
        own_id = change_id and keys.digest(f"{self.device.person} {change_id}")
        await self.clubs.change(self.code, edit, self.off_loop, change_id=own_id)


async def club_device(request: RequestContext) -> Device:
    store = request.server.store
    id_ = await store.clubs.device_with(request.token_digest())
    if id_ and (device := await store.people.device_by_id(id_)):
        return device
    raise Unauthorized(
        "That is not a device's token for clubs. `POST /api/me/clubs` gives one.",
        code="unknown_club_token",
    )


async def club_code(request: RequestContext) -> str:
    """The club named in the path. Guesses are counted as they are for rooms."""
    code = keys.read_code(request.room_code)
    if code is None or await request.server.store.clubs.stamp(code) is None:
        request.server.limits.count_wrong_guess(request.address, request.room_code)
        raise no_such_club()
    return code


async def club_request(request: RequestContext, need: Need) -> ClubRequest:
    device, code = await club_device(request), await club_code(request)
    membership = await request.server.store.clubs.membership(code, device.person)
    asking = ClubRequest(request, code, device, membership)
    if membership is None:
        request.server.limits.wrong_codes.check(request.address)
    if need == "organiser" and asking.role != "organiser":
        raise Forbidden("Only an organiser can change the club.", code="organiser_only")
    if need in ("member", "standings") and not asking.is_member:
        club = await request.server.clubs.club(code)
        if need == "member" or club is None or club.seen_by != "anyone":
            raise Forbidden("Only the club’s members can see that.", code="members_only")
    return asking
