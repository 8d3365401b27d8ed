"""Who is asking about a club, and what they may do."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, TypeVar

from feltside.club.books import Books
from feltside.club.hosting import members, tonight
from feltside.club.model import Edit
from feltside.club.service import no_such_club
from feltside.club.views.home import ClubView, club_view
from feltside.refusal import Forbidden, Unauthorized
from feltside.rooms import keys
from feltside.rooms.commands import Vouch
from feltside.rooms.running.heartbeat import now
from feltside.server.routing import RequestContext
from feltside.server.slow_work.metering import club_runner
from feltside.storage.clubs import Membership
from feltside.storage.people import Device

Answer = TypeVar("Answer")
Need = Literal["link", "standings", "member", "organiser"]

CLUB: Final = "/api/clubs/{code}"


def organiser_only() -> Forbidden:
    return Forbidden("Only one of the club’s organisers can do that.", code="organiser_only")


def members_only() -> Forbidden:
    return Forbidden("Only the club’s members can see that.", code="members_only")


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
        self.off_loop = club_runner(request)

    async def books(self) -> Books:
        return await self.clubs.books(self.code, self.off_loop)

    async def read(self, answer: Callable[[Books], Answer]) -> Answer:
        """Works something out from the books, off the event loop."""
        books = await self.books()
        return await self.off_loop(lambda: answer(books))

    async def view(self) -> ClubView:
        """As things now stand, since the request may have changed the asker's own role."""
        everyone = await self.clubs.store.members(self.code)
        own = next((each for each in everyone if each.person == self.device.person), None)
        latest = await tonight.latest_game(self.clubs, self.code)
        room = latest.room if latest else None
        return await self.read(lambda books: club_view(books, own, everyone, room, now()))

    async def vouch(self) -> Vouch:
        if self.membership is None:
            raise members_only()
        held = await self.request.server.store.people.tokens_of(self.device.person, self.code)
        return await self.read(partial(tonight.vouch_for, self.membership, self.device, held))

    def may_write(self) -> None:
        self.request.server.limits.commands.spend(self.device.id)
        self.request.server.check_storage()

    async def change(self, edit: Callable[[Books], Edit], change_id: str | None = None) -> None:
        self.may_write()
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
    membership = await members.recognise(request.server.clubs, code, device, club_runner(request))
    asking = ClubRequest(request, code, device, membership)
    if membership is None:
        request.server.limits.wrong_codes.check(request.address)
    if need == "organiser" and asking.role != "organiser":
        raise organiser_only()
    if need in ("member", "standings") and not asking.is_member:
        club = await request.server.clubs.club(code)
        if need == "member" or club is None or club.seen_by != "anyone":
            raise members_only()
    return asking
