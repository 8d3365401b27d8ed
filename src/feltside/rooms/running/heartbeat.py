"""The time, and the gaps in it when no server was running."""

import asyncio
import time
from typing import Final

from feltside.game import Millis, Outage
from feltside.storage.store import Store
from feltside.storage.timers import Gap

BEAT_EVERY: Final[Millis] = 1_000
LONGEST_SILENCE: Final[Millis] = 6_000
"""Any longer between two beats of any servers is an outage."""
_AWAKE_FOR: Final[Millis] = 5_000


def now() -> Millis:
    return time.time_ns() // 1_000_000


class Heartbeat:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._gaps: list[Gap] = []
        self._beaten_at: Millis = 0
        self._beating = asyncio.Lock()
        self._woken_at = now()
        self.resting = False
        """Only a timer can be wronged by an outage, so without one nothing need be written."""

    def is_older_than(self, span: Millis) -> bool:
        # A timer begun during a rest would take the rest for an outage, so a command beats first.
        return self.resting or abs(now() - self._beaten_at) >= span

    def rest(self) -> None:
        self.resting = abs(now() - self._woken_at) >= _AWAKE_FOR

    async def beat(self) -> None:
        """All who ask at once share one beat."""
        if self.resting:
            self.resting, self._woken_at = False, now()
        async with self._beating:
            if not self.is_older_than(BEAT_EVERY):
                return
            # However short a restart was, nobody could play during it.
            restarted = self._store.started_alone and not self._beaten_at
            moment = now()
            self._gaps = await self._store.timers.beat(moment, 0 if restarted else LONGEST_SILENCE)
            self._beaten_at = moment

    @property
    def last_outage_ended(self) -> Millis:
        return self._gaps[0].ended if self._gaps else 0

    def outage_since(self, moment: Millis) -> Outage | None:
        if self.last_outage_ended <= moment:
            return None
        spans = [(max(gap.began, moment), gap.ended) for gap in self._gaps if gap.ended > moment]
        return Outage(spans[-1][0], sum(ended - began for began, ended in spans))
