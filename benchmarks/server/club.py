"""The standings of a club with 100 people and 1,000 nights."""

import random
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.server.measures import threads_cpu_seconds
from feltside.poker.night.balances import Unpaid
from feltside.poker.night.currency import currency_of
from feltside.poker.records.results import NightResults, PlayerResult
from feltside.rooms.codec import encode
from feltside.rooms.running.heartbeat import now
from feltside.storage.drivers.driver import Statement
from feltside.storage.drivers.locate import driver_for
from feltside.storage.packing import pack
from feltside.storage.schema import FORMAT, insert_into
from tests.support.clubs import ClubPhone, empty_club
from tests.support.server import Server

PEOPLE = 100
NIGHTS = 1000
FIELDS = (10, 30, 100)
SAMPLES = 15
_WEEK = 7 * 86_400_000
_SCORING = {"rank_by": "points", "scheme": "dr_neau", "per_knock_out": 1, "best_nights": 50}


def _tournament(at: int, field: int, dice: random.Random) -> NightResults:
    ids = dice.sample(range(1, PEOPLE + 1), field)
    paid = [2000 * dice.choice((1, 1, 2)) for _ in ids]
    prizes = [sum(paid) * share // 10 for share in (5, 3, 2)] + [0] * (field - 3)
    players = tuple(
        PlayerResult(id_, f"Player {id_}", 0, cost, prize, place, dice.choice((0, 0, 1, 2)))
        for place, (id_, cost, prize) in enumerate(zip(ids, paid, prizes, strict=True), 1)
    )
    unpaid = Unpaid({each.player: each.paid_out - each.paid_in for each in players}, None, (), ())
    return NightResults(at, currency_of("USD"), True, 0, True, players, buy_in=2000, unpaid=unpaid)


def _stored_games(code: str, nights: int, field: int) -> Iterator[Statement]:
    """None of their payments was ticked off, which makes the most debts."""
    dice, founded = random.Random(field), now()
    for number in range(nights):
        data = pack(encode(_tournament(founded + number * _WEEK, field, dice)))
        yield insert_into("results"), (f"G{number}", code, NightResults.kind, FORMAT, data, 1)


def old_club(server: Server, nights: int = NIGHTS, field: int = PEOPLE) -> ClubPhone:
    """Its games' results go straight into the store, as each would have as it ended."""
    club: ClubPhone = empty_club(server)
    with closing(driver_for(None, server.data).connect()) as connection:
        connection.write(_stored_games(club.code, nights, field))
    club.do("save_season", season=1, name="Twenty years", scoring=_SCORING)
    return club


class _Timing(NamedTuple):
    wait: float
    cpu: float


def _standings(club: ClubPhone) -> _Timing:
    pid = club.server.process.pid
    cpu, began = threads_cpu_seconds(pid), time.perf_counter()
    answer = club.request("GET", "/standings?season=1")
    took = _Timing(time.perf_counter() - began, threads_cpu_seconds(pid) - cpu)
    assert len(answer.json()["rows"]) == PEOPLE
    return took


def _after_a_change(club: ClubPhone, number: int) -> _Timing:
    club.do("count_night", night="G0", counted=bool(number % 2))
    return _standings(club)


def _after_new_points(club: ClubPhone, number: int) -> _Timing:
    scoring = _SCORING | {"per_night": number + 1}
    club.do("save_season", season=1, name="Twenty years", scoring=scoring)
    return _standings(club)


def _after_a_restart(club: ClubPhone) -> _Timing:
    club.server.restart()
    return _standings(club)


def _after_opening(club: ClubPhone) -> _Timing:
    """As the page asks: first for the club itself, which reads its games."""
    club.server.restart()
    club.get()
    return _standings(club)


def _summary(timings: list[_Timing]) -> str:
    wait, cpu = (statistics.median(column) * 1000 for column in zip(*timings, strict=True))
    return f"{wait:.0f} ms ({cpu:.0f})"


def run(folder: Path) -> None:
    cases = ("asked again", "after a change", "with new points", "first asked", "nothing read yet")
    print(f"| players a night | {' | '.join(cases)} |\n|{' --- |' * 6}")
    with Server(folder) as server:
        for field in FIELDS:
            club = old_club(server, field=field)
            _standings(club)
            timings = [
                [_standings(club) for _ in range(SAMPLES)],
                [_after_a_change(club, number) for number in range(SAMPLES)],
                [_after_new_points(club, number) for number in range(SAMPLES)],
                [_after_opening(club) for _ in range(3)],
                [_after_a_restart(club) for _ in range(3)],
            ]
            print(f"| {field} | {' | '.join(map(_summary, timings))} |", flush=True)
