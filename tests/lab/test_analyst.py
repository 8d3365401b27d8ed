import asyncio
import os
import subprocess
import sys
from contextlib import aclosing

import psutil
import pytest

from feltside.lab.counting.questions import IndicesQuestion
from feltside.lab.questions import OddsQuestion, SimulationQuestion
from feltside.lab.workers import jobs
from feltside.lab.workers.analyst import QUESTIONS_WAITING, Analyst
from feltside.refusal import Busy
from tests.blackjack.table import refused
from tests.lab.notation import house

SIXTEEN = OddsQuestion(("T", "6"), "T")


def with_analyst(test):
    async def run():
        analyst = Analyst()
        try:
            await asyncio.wait_for(test(analyst), 300)
        finally:
            await analyst.close()

    return lambda: asyncio.run(run())


@with_analyst
async def test_the_coach_does_not_wait_for_a_set_of_indices(analyst):
    await analyst.coach.start()
    indices = asyncio.create_task(analyst.ask(jobs.INDICES, IndicesQuestion()))
    await asyncio.sleep(0)
    assert (await analyst.ask(jobs.ODDS, SIXTEEN)).best == "hit"
    assert not indices.done()
    assert (await indices).indices[0].hand == "insurance"


@with_analyst
async def test_the_queue_is_bounded_and_outlives_its_worker(analyst):
    await analyst.coach.start()
    doomed = analyst.coach.pid
    asked = [asyncio.create_task(analyst.ask(jobs.ODDS, SIXTEEN)) for _ in range(QUESTIONS_WAITING)]
    await asyncio.sleep(0)
    with refused("worker_queue_full", Busy):
        await analyst.ask(jobs.ODDS, SIXTEEN)

    psutil.Process(doomed).kill()
    assert {odds.best for odds in await asyncio.gather(*asked)} == {"hit"}
    assert analyst.coach.pid != doomed


@with_analyst
async def test_the_coach_answers_during_a_simulation_and_work_is_charged(analyst):
    await analyst.coach.start()  # It loads its kernels while the simulator does.
    simulating, solving = [], []
    endless = analyst.simulate(SimulationQuestion(rounds=10**12), simulating.append)
    async with aclosing(endless):
        await anext(endless)
        for penetration in (0.5, 0.6):
            edge = await analyst.house_edge(house("6D", penetration=penetration), solving.append)
            assert edge.house_edge_pct == pytest.approx(0.40287, abs=2e-6)
    assert sum(simulating) > 0
    assert len(solving) == 1, "The second edge comes from the cache."

    # Only a cancelled simulation lets the next one run.
    [done] = [update async for update in analyst.simulate(SimulationQuestion(rounds=10))][-1:]
    assert done.result.rounds == 10


def test_the_server_loads_neither_numba_nor_numpy():
    code = (
        "import sys, feltside.server.app, feltside.server.routes as routes; routes.all_routes();"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.skipif(sys.platform != "linux", reason="It names Linux's cache folder.")
@pytest.mark.parametrize("has_cache_folder", [True, False])
def test_kernels_compile_where_the_install_cannot_be_written(tmp_path, has_cache_folder):
    # A file in a folder's place stops root too, which permissions would not.
    (tmp_path / "__pycache__").touch()
    (tmp_path / "home").mkdir() if has_cache_folder else (tmp_path / "home").touch()
    (tmp_path / "sum.py").write_text(
        "from feltside.lab.jit import kernel\n"
        "@kernel\ndef add(a, b): return a + b\n"
        "print(add(2, 3))\n"
    )
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "home")}
    environment.pop("NUMBA_CACHE_DIR", None)
    assert subprocess.check_output([sys.executable, tmp_path / "sum.py"], env=environment) == b"5\n"
    assert any(tmp_path.rglob("*.nbc")) == has_cache_folder


def test_a_kernel_is_compiled_again_when_a_neighbouring_file_changes(tmp_path):
    (tmp_path / "pay.py").write_text(
        "from feltside.lab.jit import kernel\nfrom odds import PAYS\n"
        "@kernel\ndef pay(bet): return bet * PAYS\n"
        "print(pay(10))\n"
    )
    for pays in (2, 35):
        (tmp_path / "odds.py").write_text(f"PAYS = {pays}\n")
        assert int(subprocess.check_output([sys.executable, tmp_path / "pay.py"])) == 10 * pays
