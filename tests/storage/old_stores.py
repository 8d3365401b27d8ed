"""Serving a database that a release wrote, and comparing its answers with that release's."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.server import Member, Server, feltside

SAMPLES = Path(__file__).parent / "samples"


class Sample:
    def __init__(self, name, rooms):
        self.name, self.rooms = name, rooms
        self.keys = self._read(f"{name}.json")

    def _read(self, name):
        return json.loads((SAMPLES / name).read_text(encoding="utf-8"))

    def answers(self):
        return self._read(f"{self.name}-answers.json")

    def member(self, server, name):
        return Member(server, *self.keys["members"][name])

    def on_each_store(self):
        """A fixture: one server for a module's tests, on a copy of the sample."""

        @pytest.fixture(scope="module", params=["opened in place", "restored to PostgreSQL"])
        def served(request, tmp_path_factory):
            folder = tmp_path_factory.mktemp(self.name)
            copy = shutil.copyfile(SAMPLES / f"{self.name}.sqlite3", folder / "old.sqlite3")
            database = f"sqlite:///{copy}"
            if request.param == "restored to PostgreSQL":
                database = request.getfixturevalue("postgres").new_database()
                restored = feltside("restore", copy, "--database", database)
                assert f"Restored {self.rooms} rooms" in restored.stdout
            with Server(folder, database=database) as server:
                yield server

        return served


def differences(then, now, ignored=(), where=""):
    """Where an answer no longer says what it did. It may say more."""
    if isinstance(then, dict):
        for key in then:
            if not key.startswith(ignored):
                yield from differences(then[key], now[key], ignored, f"{where}.{key}")
    elif isinstance(then, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, ignored, f"{where}[{index}]")
    elif then != (pytest.approx(now) if isinstance(now, float) else now):
        yield f"{where}: {then!r} became {now!r}"
