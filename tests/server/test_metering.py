"""Analysis time is CPU time, its debt is bounded, and play never needs any."""

import asyncio
import time
from contextlib import closing

import httpx
import pytest

from feltside.club.hosting.founding import backfill
from feltside.server.app import create_app
from feltside.server.config import Config
from feltside.server.slow_work.metering import MOST_WAITING, charging_cpu
from feltside.server.state import ServerState
from feltside.storage.drivers.locate import driver_for
from feltside.storage.store import Store
from tests.support.server import accepted, refusal

ADDRESS = "192.0.2.1"
SHOWDOWN = {"board": ["AS", "KS", "QS", "JS", "2D"], "hands": [{"seat": 1, "cards": ["TS", "3D"]}]}


@pytest.fixture
def at_a_night(tmp_path):
    """Runs `async def visit(server, http, night)` in this process, where time can be charged."""

    async def run(server, visit):
        transport = httpx.ASGITransport(create_app(server), client=(ADDRESS, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://feltside") as http:
            room = accepted(await http.post("/api/rooms", json={"game": "holdem"}))
            http.headers["Authorization"] = f"Bearer {room['token']}"
            await visit(server, http, f"/api/rooms/{room['code']}/holdem")

    with closing(Store(driver_for(None, tmp_path), backfill)) as store:
        yield lambda visit: asyncio.run(run(ServerState(Config(), store), visit))


def test_waiting_is_not_charged_and_working_is():
    async def work():
        await asyncio.sleep(0.2)
        until = time.thread_time() + 0.01
        while time.thread_time() < until:
            pass
        return "done"

    async def run():
        return await charging_cpu(work(), charges.append)

    charges = []
    assert asyncio.run(run()) == "done"
    assert 0.01 <= sum(charges) < 0.15


def test_an_address_deep_in_debt_waits_a_minute_and_can_still_finish_its_night(at_a_night):
    async def visit(server, http, night):
        server.limits.analysis_seconds.charge(ADDRESS, 10**6)
        assert refusal(await http.get(f"{night}/chart"), 429, "60 s") == "analysis_time_used"
        assert accepted(await http.post("/api/analysis/showdown", json=SHOWDOWN))["ranking"]
        assert accepted(await http.get(f"{night}/settlement"))["payments"] == []
        assert (await http.get(f"{night}/deals")).status_code == 422  # It is no tournament.

    at_a_night(visit)


def test_a_crowd_settles_up_while_more_charts_are_asked_for_than_may_wait(at_a_night):
    async def visit(server, http, night):
        charts = [http.get(f"{night}/chart") for _ in range(MOST_WAITING + 50)]
        settlements = [http.get(f"{night}/settlement") for _ in range(100)]
        answers = await asyncio.gather(*charts, *settlements)
        assert sum(answer.is_success for answer in answers[:-100]) >= MOST_WAITING
        assert all(answer.is_success for answer in answers[-100:])
        assert {refusal(each, 429) for each in answers if each.is_error} == {"server_busy"}
        assert accepted(await http.get(f"{night}/chart"))["hands"] == []

    at_a_night(visit)
