"""The time, and the gaps in it when no server was running."""

import asyncio
import time
from typing import Final

from feltside.game import Millis, Outage
from feltside.storage.store import Gap, Store

BEAT_EVERY: Final[Millis] = 1_000
LONGEST_SILENCE: Final[Millis] = 6_000
"""Any longer between two beats of any servers is an outage."""


def now() -> Millis:
    return time.time_ns() // 1_000_000


class Heartbeat:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._gaps: list[Gap] = []
        self._beaten_at: Millis = 0
        self._beating = asyncio.Lock()

    def is_older_than(self, span: Millis) -> bool:
        return abs(now() - self._beaten_at) >= span

    async def beat(self) -> None:
        """All who ask at once share one beat."""
        async with self._beating:
            if not self.is_older_than(BEAT_EVERY):
                return
            # However short a restart was, nobody could play during it.
            restarted = self._store.started_alone and not self._beaten_at
            moment = now()
            self._gaps = await self._store.beat(moment, 0 if restarted else LONGEST_SILENCE)
            self._beaten_at = moment

    @property
    def last_outage_ended(self) -> Millis:
        return self._gaps[0].ended if self._gaps else 0

    def outage_since(self, moment: Millis) -> Outage | None:
        if self.last_outage_ended <= moment:
            return None
        spans = [(max(gap.began, moment), gap.ended) for gap in self._gaps if gap.ended > moment]
        return Outage(spans[-1][0], sum(ended - began for began, ended in spans))
