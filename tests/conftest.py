import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres, programs
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=4, help="SIGKILLs for each store in tests/faults")


SLOW_FIXTURES = {"browser", "postgres", "own_server"}
SLOW_FILES = {
    "test_analyst",
    "test_backup",
    "test_kills",
    "test_lab_routes",
    "test_simulator",
    "test_store_failures",
    "test_whole_nights",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks slow tests before `-m` chooses, and puts their files first."""
    for item in items:
        uses_slow = SLOW_FIXTURES & set(item.fixturenames) or "postgresql" in item.name
        if uses_slow or item.path.stem in SLOW_FILES:
            item.add_marker(pytest.mark.slow)
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow_files)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor need flags of their own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        assert not os.environ.get("CI"), "CI must run the PostgreSQL tests, and has no PostgreSQL."
        pytest.skip("PostgreSQL is not installed.")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty store of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store/feltside.sqlite3"
    return request.getfixturevalue("postgres").new_database()
