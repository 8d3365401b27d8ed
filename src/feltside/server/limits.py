"""How much one address, or one member, may ask. docs/hosting.md lists the same figures."""

import asyncio
import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final

from feltside.refusal import Busy

MAX_MESSAGE_BYTES: Final = 64 * 1024
MAX_QUERY_BYTES: Final = 2048
LARGE_MESSAGE_BYTES: Final = 4096
MAX_SOCKETS_AN_ADDRESS: Final = 300
MAX_CONNECTIONS_AN_ADDRESS: Final = 1000
"""A browser opens up to six for a page, and one for its socket."""
LONGEST_WAIT_SECONDS: Final = 60

_MOST_KEYS: Final = 50_000


@lru_cache(maxsize=4096)
def address_of(host: str) -> str:
    """One household holds a whole IPv6 /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return host


class TokenBucket:
    """A token bucket for each key."""

    def __init__(
        self, burst: float, per_second: float, code: str, message: str, enforced: bool
    ) -> None:
        self._burst = burst
        self._per_second = per_second
        self._code = code
        self._message = message
        self._enforced = enforced
        self._buckets: dict[str, tuple[float, float]] = {}

    def _left(self, key: str, now: float) -> float:
        left, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)

    def check(self, key: str) -> None:
        if self._enforced and (left := self._left(key, time.monotonic())) < 1:
            wait = math.ceil((1 - left) / self._per_second)
            raise Busy(f"{self._message} Try again in {wait} s.", code=self._code)

    def charge(self, key: str, amount: float = 1) -> None:
        """May overdraw by a minute's worth, for work whose cost is known only afterwards."""
        if not self._enforced:
            return
        now = time.monotonic()
        left = max(self._left(key, now) - amount, 1 - LONGEST_WAIT_SECONDS * self._per_second)
        # Reinserting keeps the dict in order of use, so the first key is the one to forget.
        self._buckets.pop(key, None)
        self._buckets[key] = (left, now)
        if len(self._buckets) > _MOST_KEYS:
            del self._buckets[next(iter(self._buckets))]

    def spend(self, key: str) -> None:
        self.check(key)
        self.charge(key)


class Limits:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._sockets: Counter[str] = Counter()
        self._large_messages = asyncio.Lock()
        self._guesses: dict[int, None] = {}
        # Counted apart for each route, and for each member's sockets: reading never uses up play.
        self.requests = TokenBucket(
            1000, 200, "too_many_requests", "Too many requests too quickly.", enforced
        )
        self.commands = TokenBucket(
            60, 20, "too_many_commands", "Too many commands too quickly.", enforced
        )
        self.rooms = TokenBucket(
            60, 1 / 60, "too_many_rooms", "Too many tables opened from this address.", enforced
        )
        self.devices = TokenBucket(
            300, 1 / 10, "too_many_devices", "Too many new devices from this address.", enforced
        )
        self.wrong_codes = TokenBucket(
            60, 1 / 10, "too_many_wrong_codes", "Too many wrong codes were tried.", enforced
        )
        self.analysis_seconds = TokenBucket(
            180,
            1 / 4,
            "analysis_time_used",
            "This address has used up its analysis time for now.",
            enforced,
        )

    async def wait_with_large_message(self) -> None:
        """Each takes milliseconds to decode, so the tables get a moment between any two."""
        async with self._large_messages:
            await asyncio.sleep(0.005)

    def count_wrong_guess(self, address: str, *guess: str) -> None:
        """A repeat learns nothing, so it is free: a TV may ask after a deleted room all night."""
        if (key := hash((address, *guess))) not in self._guesses:
            self.wrong_codes.spend(address)
            self._guesses[key] = None
            if len(self._guesses) > _MOST_KEYS:
                del self._guesses[next(iter(self._guesses))]

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Paid before looking, so that many guesses at once each count. A right one is refunded."""
        self.wrong_codes.spend(address)
        yield
        self.wrong_codes.charge(address, -1)

    def open_socket(self, address: str) -> None:
        if self._enforced and self._sockets[address] >= MAX_SOCKETS_AN_ADDRESS:
            raise Busy(
                f"This address already has {MAX_SOCKETS_AN_ADDRESS} sockets open.",
                code="too_many_sockets",
            )
        self._sockets[address] += 1

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]
