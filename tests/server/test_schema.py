"""schemathesis against the server's own OpenAPI document."""

import subprocess
import sys

import pytest

from tests.support.games import kings_against_17, three_at_holdem
from tests.support.server import Server

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance"


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzzed"), "--max-simulation-rounds", 0) as running:
        yield running


def fuzz(member, tmp_path, *flags):
    config = tmp_path / "schemathesis.toml"
    config.write_text(f'[parameters]\n"path.code" = "{member.code}"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"]
    command += [f"{member.server.url}/api/openapi.json", "--checks", CHECKS, *flags]
    command += ["--header", f"Authorization: Bearer {member.token}", "--request-timeout", "100"]
    command += ["--phases", "fuzzing", "--seed", "1", "--generation-database", "none"]
    command += ["--suppress-health-check", "all", "--no-shrink"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "passed" in result.stdout


def test_nothing_that_a_watcher_sends_fails_the_server_or_changes_the_table(fuzzed, tmp_path):
    host = three_at_holdem(fuzzed)
    screen = host.invite("TV", watching=True)
    before = host.do("lock_room", locked=True)
    fuzz(screen, tmp_path, "--max-examples", "15")
    assert host.view == before


@pytest.mark.parametrize("set_up", [kings_against_17, three_at_holdem])
def test_no_command_of_a_host_fails_the_server(fuzzed, tmp_path, set_up):
    flags = ("--include-operation-id", "send_command", "--max-examples", "150")
    fuzz(set_up(fuzzed), tmp_path, *flags)
