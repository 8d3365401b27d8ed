import json
import socket
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from feltside.cli import main
from feltside.server.process import lan
from tests.support.games import kings_against_17
from tests.support.server import Server, feltside


def fails_in_one_line(*arguments, **environment):
    result = feltside("--no-browser", *arguments, **environment)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in fails_in_one_line("--data", tmp_path, PORT=str(port))
    assert list(tmp_path.iterdir()) == []


def test_an_unwritable_data_folder(tmp_path):
    (tmp_path / "file").write_text("")
    line = fails_in_one_line("--port", 0, "--data", tmp_path / "file" / "data")
    assert "Cannot write to the folder" in line


def test_a_second_server_on_the_same_file(server):
    assert "Another Feltside server" in fails_in_one_line("--port", 0, "--data", server.data)
    assert server.http.get("/healthz").is_success


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 999,
        lambda data: data[:9000],
        lambda data: data[:8192].ljust(len(data), b"x"),
    ],
    ids=["overwritten", "cut short", "scribbled on"],
)
def test_a_damaged_database_is_left_as_it_is(tmp_path, damage):
    with Server(tmp_path) as server:
        kings_against_17(server)
    file = server.data / "feltside.sqlite3"
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert "is damaged" in fails_in_one_line("--port", 0, "--data", server.data)
    assert file.read_bytes() == damaged


def test_someone_elses_database_is_left_as_it_is(tmp_path):
    file = tmp_path / "feltside.sqlite3"
    with closing(sqlite3.connect(file)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = file.read_bytes()
    assert "not a Feltside database" in fails_in_one_line("--port", 0, "--data", tmp_path)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "url",
    ["postgresql://me:hunter2@127.0.0.1:1/x", "postgresql://me:hunter2@[/x", "mysql://hunter2"],
)
def test_a_bad_database_url_never_shows_its_password(url):
    assert "hunter2" not in fails_in_one_line("--port", 0, DATABASE_URL=url)


def test_a_hosted_server_logs_json_without_secrets_and_stops_cleanly(tmp_path, database):
    with Server(tmp_path, "--log-json", database=database) as server:
        host = kings_against_17(server)
        with host.socket() as connected:
            connected.next("view")
            assert server.stop() == 0
    messages = [json.loads(line)["message"] for line in server.log.splitlines()]
    assert messages == ["Started", "Stopped"]
    assert not any(secret in server.log for secret in (host.token, host.code, "hunter2"))


def test_the_likeliest_home_address_comes_first(monkeypatch):
    def adapter(name, *addresses):
        ips = [lan.ifaddr.IP(address, 24, name) for address in addresses]
        return lan.ifaddr.Adapter(name, name, ips)

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "10.0.0.7", "169.254.1.1"),
        adapter("wlan0", "192.168.1.20", ("fe80::1", 0, 0)),
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "_address_of_default_route", lambda: None)
    assert lan.lan_addresses() == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize(
    "command", ["serve", "edge", "odds", "chart", "simulate", "verify", "backup", "restore"]
)
def test_every_command_has_help(command):
    result = CliRunner().invoke(main, [command, "--help"], prog_name="feltside")
    assert f"Usage: feltside {command}" in result.stdout
