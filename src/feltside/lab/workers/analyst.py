"""Analysis for the server, which never loads NumPy or Numba itself."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Final

import msgspec
from msgspec.structs import replace

from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.questions import (
    HouseEdge,
    RulesQuestion,
    SimulationDone,
    SimulationProgress,
    SimulationQuestion,
)
from feltside.lab.workers import jobs
from feltside.lab.workers.process import Charge, WorkerLost, WorkerProcess

QUESTIONS_WAITING: Final = 64
_EDGES_KEPT: Final = 4_096
SIMULATIONS_WAITING: Final = 4


def _free(_seconds: float) -> None:
    pass


class Analyst:
    """Simulations have a process to themselves, so that the coach never waits behind one."""

    def __init__(self) -> None:
        self.coach = WorkerProcess(
            "coach", QUESTIONS_WAITING, "The coach has too many questions waiting. Try again."
        )
        self.simulator = WorkerProcess(
            "simulator", SIMULATIONS_WAITING, "Too many simulations are waiting. Try again shortly."
        )
        self._edges: dict[Rules, HouseEdge] = {}
        self._warming: asyncio.Task[None] | None = None

    def warm_up(self, after_seconds: float) -> None:
        """Have the coach ready before its first question, once the server has had its start."""

        async def later() -> None:
            await asyncio.sleep(after_seconds)
            await asyncio.shield(self.coach.start())

        self._warming = asyncio.create_task(later())

    async def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        await asyncio.gather(self.coach.close(), self.simulator.close())

    async def ask(
        self,
        task: jobs.Task[jobs.Question, jobs.Answer],
        question: jobs.Question,
        charge: Charge = _free,
    ) -> jobs.Answer:
        try:
            replies = [reply async for reply in self.coach.run(task.name, question, charge)]
        except WorkerLost:
            replies = [reply async for reply in self.coach.run(task.name, question, charge)]
        return msgspec.json.decode(replies[-1].body, type=task.answer)

    async def house_edge(self, rules: Rules, charge: Charge = _free) -> HouseEdge:
        rules.check()
        rules = replace(rules, penetration=Rules().penetration, decks_cut_off=None)
        if rules not in self._edges:
            if len(self._edges) >= _EDGES_KEPT:
                self._edges.clear()
            self._edges[rules] = await self.ask(jobs.EDGE, RulesQuestion(rules), charge)
        return self._edges[rules]

    async def simulate(
        self, question: SimulationQuestion, charge: Charge = _free
    ) -> AsyncGenerator[SimulationProgress | SimulationDone, None]:
        """Closing the generator cancels the simulation."""
        async with aclosing(self.simulator.run(jobs.SIMULATE.name, question, charge)) as replies:
            async for reply in replies:
                yield _UPDATES.decode(reply.body)


_UPDATES: Final = msgspec.json.Decoder(SimulationProgress | SimulationDone)
