"""A room in memory: its latest committed version, and the screens that follow it."""

import asyncio
import time
from typing import Any, Final, Protocol

from feltside.refusal import Busy, Refusal, Unauthorized
from feltside.rooms.room import Member, Room, Roster
from feltside.rooms.views import Views

MAX_SOCKETS: Final = 200
MAX_SOCKETS_A_MEMBER: Final = 8


class Subscriber(Protocol):
    token_digest: str

    def show(self, view: bytes, events: bytes) -> None:
        """Must not wait: a slow screen holds up nobody."""

    def end(self, reason: Refusal) -> None: ...


def stranger() -> Unauthorized:
    return Unauthorized(
        "That token is not a member of this room. Join it again.", code="not_a_member"
    )


def _members_by_token(roster: Roster) -> dict[str, Member]:
    return {token: member for member in roster.members for token in member.tokens}


class LiveRoom:
    def __init__(self, room: Room[Any]) -> None:
        self.lock = asyncio.Lock()
        self.subscribers: list[Subscriber] = []
        self.in_doubt = False
        """A commit failed in a way that leaves unknown whether it landed."""
        self.used_at = time.monotonic()
        self.room = room
        self._views: Views | None = None
        self._by_token = _members_by_token(room.roster)

    def knows(self, token_digest: str) -> bool:
        return token_digest in self._by_token

    def member(self, token_digest: str) -> Member:
        if member := self._by_token.get(token_digest):
            return member
        raise stranger()

    def is_connected(self, member: Member) -> bool:
        return any(each.token_digest in member.tokens for each in self.subscribers)

    def view(self, member: Member) -> bytes:
        self._views = self._views or Views(self.room)
        return self._views.of(member)

    def publish(self, room: Room[Any], events: bytes) -> None:
        """Only ever called with what the store already holds."""
        if room.roster is not self.room.roster:
            self._by_token = _members_by_token(room.roster)
        self.room, self._views = room, None
        for subscriber in tuple(self.subscribers):
            if member := self._by_token.get(subscriber.token_digest):
                subscriber.show(self.view(member), events)
            else:
                self.unsubscribe(subscriber)
                subscriber.end(stranger())

    def subscribe(self, subscriber: Subscriber) -> None:
        view = self.view(self.member(subscriber.token_digest))
        own = [s for s in self.subscribers if s.token_digest == subscriber.token_digest]
        if len(own) >= MAX_SOCKETS_A_MEMBER:
            # The oldest is most likely a sleeping phone's, which looks open and is dead.
            self.unsubscribe(own[0])
            own[0].end(
                Busy(
                    f"This table is open in more than {MAX_SOCKETS_A_MEMBER} windows.",
                    code="too_many_windows",
                )
            )
        if len(self.subscribers) >= MAX_SOCKETS:
            raise Busy(
                f"This room already has {MAX_SOCKETS} screens connected.", code="too_many_screens"
            )
        self.subscribers.append(subscriber)
        subscriber.show(view, b"[]")

    def unsubscribe(self, subscriber: Subscriber) -> None:
        if subscriber in self.subscribers:
            self.subscribers.remove(subscriber)
            self.used_at = time.monotonic()

    def close(self, reason: Refusal) -> None:
        subscribers, self.subscribers = self.subscribers, []
        for subscriber in subscribers:
            subscriber.end(reason)
