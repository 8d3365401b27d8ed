import json
import shutil
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from feltside.cli import main
from feltside.server.process import lan
from tests.support.games import kings_against_17
from tests.support.server import Server, feltside
from tests.support.stores import sql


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


def test_with_no_browser_opened_the_greeting_offers_no_switch_for_phones(server):
    assert "To let phones join, start it with --lan." in server.log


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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal.")
def test_closing_the_terminal_leaves_the_whole_night_in_the_file(own_server, tmp_path):
    if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        pytest.skip("Under nohup, the server is right to ignore it.")
    host = kings_against_17(own_server)
    for _ in range(2):  # From the terminal, and again from its shell.
        own_server.process.send_signal(signal.SIGHUP)
        time.sleep(0.05)
    assert own_server.process.wait(30) == 0
    copy = shutil.copy(own_server.data / "feltside.sqlite3", tmp_path / "copy.sqlite3")
    assert sql(f"sqlite:///{copy}", "SELECT code FROM rooms") == [(host.code,)]


def test_stopping_in_the_middle_of_a_body_is_a_clean_stop(own_server):
    with socket.create_connection(("127.0.0.1", own_server.port)) as client:
        client.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        assert own_server.http.get("/healthz").is_success
        before = own_server.log
        assert own_server.stop() == 0
    assert own_server.log == before


def test_a_hosted_server_logs_json_without_secrets_and_stops_cleanly(tmp_path, database):
    with Server(tmp_path, "--log-json", database=database) as server:
        host = kings_against_17(server)
        with host.socket() as connected:
            connected.next("view")
            assert server.stop() == 0
    messages = [json.loads(line)["message"] for line in server.log.splitlines()]
    assert messages == ["Started", "Stopped"]
    assert not any(secret in server.log for secret in (host.token, host.code, "hunter2"))


@pytest.mark.parametrize(
    ("default_route", "order"),
    [
        (None, "wlan0 en0 bridge100 docker0 TAP"),
        ("10.0.0.7", "en0 wlan0 bridge100 docker0 TAP"),
        ("192.168.0.9", "wlan0 en0 bridge100 docker0 TAP"),
    ],
    ids=["no default route", "by the default route", "a VPN has the default route"],
)
def test_the_likeliest_home_address_comes_first(monkeypatch, default_route, order):
    addresses = {
        "lo": ["127.0.0.1"],
        "TAP-Windows Adapter V9": ["192.168.0.9"],
        "bridge100": ["192.168.0.1"],
        "docker0": ["172.17.0.1"],
        "en0": ["10.0.0.7", "169.254.1.1"],
        "wlan0": ["192.168.1.20", ("fe80::1", 0, 0)],
    }
    adapters = [
        lan.ifaddr.Adapter(name, name, [lan.ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in addresses.items()
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "_address_of_default_route", lambda: default_route)
    names = {ips[0]: name.partition("-")[0] for name, ips in addresses.items()}
    assert [names[address] for address in lan.lan_addresses()] == order.split()


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_command_has_help(command):
    result = CliRunner().invoke(main, [command, "--help"], prog_name="feltside")
    assert f"Usage: feltside {command}" in result.stdout
